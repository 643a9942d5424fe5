package device

// HTTP sends requests.
type HTTP interface {
	// Send starts a request whose method and headers are valid. It fails only for a bad URL. It calls
	// done once, on any goroutine, unless cancel is called first. Call cancel in either case.
	Send(request HTTPRequest, done func(HTTPResponse)) (cancel func(), err error)
}

// HTTPRequest is a request. The device does not keep its Header or Body.
type HTTPRequest struct {
	Method, URL string
	Header      map[string]string
	Body        []byte
	// MaxSize is the most bytes that the response's body may have.
	MaxSize int
	// Credentials is whether cookies also go to other origins.
	Credentials bool
}

// HTTPOutcome says how a request ended.
type HTTPOutcome int

// The outcomes of a request.
const (
	Answered HTTPOutcome = iota
	Unreachable
	Oversized
)

// HTTPResponse is the end of a request. The fields from Status on are set only if the outcome is Answered.
type HTTPResponse struct {
	Outcome HTTPOutcome
	// Cause is why the outcome is Unreachable, if the host knows.
	Cause  string
	Status int
	URL    string
	// Header has names in lower case.
	Header map[string]string
	Body   []byte
}

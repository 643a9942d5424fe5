package protocol

// The byte that begins each message.
const (
	kindHello = iota + 1
	kindMove
	kindView
	kindEmote
	kindSay
	kindJoin
	kindPost
	kindAck
	kindLoaded
	kindQuery
)

const (
	kindRefusal = iota + 64
	kindWelcome
	kindPerson
	kindGone
	kindMoved
	kindHidden
	kindEmoted
	kindBubble
	kindSaid
	kindCorrection
	kindReceipt
	kindLine
	kindHeard
	kindStaleMap
)

func (*Hello) kind() uint8      { return kindHello }
func (*Move) kind() uint8       { return kindMove }
func (*View) kind() uint8       { return kindView }
func (*Emote) kind() uint8      { return kindEmote }
func (*Say) kind() uint8        { return kindSay }
func (*Join) kind() uint8       { return kindJoin }
func (*Post) kind() uint8       { return kindPost }
func (*Query) kind() uint8      { return kindQuery }
func (*Ack) kind() uint8        { return kindAck }
func (*Loaded) kind() uint8     { return kindLoaded }
func (*Refusal) kind() uint8    { return kindRefusal }
func (*Welcome) kind() uint8    { return kindWelcome }
func (*Person) kind() uint8     { return kindPerson }
func (*Gone) kind() uint8       { return kindGone }
func (*Moved) kind() uint8      { return kindMoved }
func (*Hidden) kind() uint8     { return kindHidden }
func (*Emoted) kind() uint8     { return kindEmoted }
func (*Bubble) kind() uint8     { return kindBubble }
func (*Said) kind() uint8       { return kindSaid }
func (*Correction) kind() uint8 { return kindCorrection }
func (*Receipt) kind() uint8    { return kindReceipt }
func (*Line) kind() uint8       { return kindLine }
func (*Heard) kind() uint8      { return kindHeard }
func (*StaleMap) kind() uint8   { return kindStaleMap }

// blank returns an empty message of a kind, or nil.
func blank(kind uint8) Message {
	switch kind {
	case kindHello:
		return new(Hello)
	case kindMove:
		return new(Move)
	case kindView:
		return new(View)
	case kindEmote:
		return new(Emote)
	case kindSay:
		return new(Say)
	case kindJoin:
		return new(Join)
	case kindPost:
		return new(Post)
	case kindQuery:
		return new(Query)
	case kindAck:
		return new(Ack)
	case kindLoaded:
		return new(Loaded)
	case kindRefusal:
		return new(Refusal)
	case kindWelcome:
		return new(Welcome)
	case kindPerson:
		return new(Person)
	case kindGone:
		return new(Gone)
	case kindMoved:
		return new(Moved)
	case kindHidden:
		return new(Hidden)
	case kindEmoted:
		return new(Emoted)
	case kindBubble:
		return new(Bubble)
	case kindSaid:
		return new(Said)
	case kindCorrection:
		return new(Correction)
	case kindReceipt:
		return new(Receipt)
	case kindLine:
		return new(Line)
	case kindHeard:
		return new(Heard)
	case kindStaleMap:
		return new(StaleMap)
	}
	return nil
}

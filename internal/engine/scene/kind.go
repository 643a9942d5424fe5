package scene

// IsBatch reports whether the space's children have numbers instead of handles.
func (sp *Space) IsBatch() bool { return sp.batch != nil }

package scene

// IsBatch reports whether the space's children have numbers instead of handles.
func (ct *Container) IsBatch() bool { return ct.batch != nil }

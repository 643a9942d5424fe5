package drowse

// AnyNode is a [Node], or anything that embeds one: a sprite, a group, a label, a game's own type.
type AnyNode interface{ AsNode() Node }

// AsNode returns n. It makes every type that embeds a Node an [AnyNode].
func (n Node) AsNode() Node { return n }

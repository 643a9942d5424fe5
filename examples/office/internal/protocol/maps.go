package protocol

import "hash/crc32"

// Checksum tells the versions of a map apart. It covers the map's file, its tilesets and its templates.
type Checksum uint32

// Add takes the next file. Pass it as tiled.Options.OnRead.
func (s *Checksum) Add(_ string, data []byte) {
	*s = Checksum(crc32.Update(uint32(*s), crc32.IEEETable, data))
}

// Loaded says which version of the room's map the sender has. If the server has another, it answers with a StaleMap.
type Loaded struct{ Checksum Checksum }

func (m *Loaded) fields(c *codec) { c.u32((*uint32)(&m.Checksum)) }

// StaleMap says that the server follows another version of the map, which the receiver should load.
type StaleMap struct{}

func (*StaleMap) fields(*codec) {}

// Package protocol is what the office's page and its server say to each other.
//
// Every binary WebSocket message is a batch: one or more messages, each a kind byte and its fields.
// [Append] writes one and [Decode] reads a batch. A [Message] is a pointer to one of this package's structs.
//
// A page does this:
//
//  1. It fetches [ConfigFile]. Without a "socket" there, it has no server and never connects.
//  2. It sends a [Hello] as soon as the socket opens (the server waits ten seconds), and another after
//     each reconnection and each exit. Nothing may be sent before it, so drop what piled up while offline.
//  3. On [Welcome], it forgets everyone. The same batch tells it who is in the room and who is in view.
//  4. It sends a [Move] every [MoveEvery] while it walks and at once when it starts, stops or turns,
//     and a [View] whenever [Zones] of its view changes.
//  5. It sends a line of chat as a [Post], and answers the last [Line] of each batch with an [Ack].
//  6. It sends a [Loaded] after each Hello. On [StaleMap], it loads the map again and sends another.
//
// Positions are those of package floor: the center of the body, in map pixels.
package protocol

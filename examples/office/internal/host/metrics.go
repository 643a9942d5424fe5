//go:build !js

package host

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

func (h *Host) metrics() http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collector{h}, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{})
}

// collector reads the node's figures when they are asked for.
type collector struct{ host *Host }

func (c collector) Describe(out chan<- *prometheus.Desc) { prometheus.DescribeByCollect(c, out) }

func (c collector) Collect(out chan<- prometheus.Metric) {
	h := c.host
	stats := h.hub.Stats()
	h.mu.Lock()
	rejected := h.rejected
	h.mu.Unlock()
	connected := 0
	if h.config.Bus.Connected() {
		connected = 1
	}
	const gauge, counter = prometheus.GaugeValue, prometheus.CounterValue
	put := func(kind prometheus.ValueType, name string, value int, help string) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc("office_"+name, help, nil, nil), kind, float64(value))
	}
	put(gauge, "clients", stats.Clients, "Pages connected to this node.")
	put(gauge, "rooms", stats.Rooms, "Rooms open on this node.")
	put(gauge, "remote_people", stats.RemotePeople, "People in those rooms who are connected to other nodes.")
	put(gauge, "nats_connected", connected, "1 while the line to NATS is up.")
	put(counter, "received_messages_total", stats.Received, "Messages from pages.")
	put(counter, "sent_batches_total", stats.Batches, "Batches sent to pages.")
	put(counter, "sent_bytes_total", stats.SentBytes, "Bytes in those batches.")
	put(counter, "published_messages_total", stats.Published, "Messages for other nodes.")
	put(counter, "corrections_total", stats.Corrections, "Moves undone for speed or walls.")
	put(counter, "refusals_total", stats.Refusals, "Connections ended for their token, room, rate or a bad message.")
	put(counter, "slow_clients_total", stats.SlowDrops, "Connections dropped for not reading what they were sent.")
	put(counter, "rejected_connections_total", rejected, "Connections turned away for their origin, their handshake or the cap.")
}

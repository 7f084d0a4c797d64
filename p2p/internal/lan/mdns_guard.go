//go:build !js

package lan

import (
	"reflect"

	"github.com/grandcat/zeroconf"
	"golang.org/x/net/bpf"
	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
)

// zeroconf takes packets of any size. It answers each question in one with a
// packet of its own, and pairs every instance in one with every address, so a
// single 64 KiB packet can cost thousands of replies or a hundred megabytes. It
// offers no hook, so its sockets are reached by reflection and the kernel is
// asked to drop such packets. Only Linux and Android can.
const (
	maxPacket    = 1500
	maxQuestions = 16
)

// packetFilter sees a packet from its UDP header on.
func packetFilter() []bpf.RawInstruction {
	const udpHeader, questionCount = 8, 4
	program, err := bpf.Assemble([]bpf.Instruction{
		bpf.LoadExtension{Num: bpf.ExtLen},
		bpf.JumpIf{Cond: bpf.JumpGreaterThan, Val: maxPacket, SkipTrue: 3},
		bpf.LoadAbsolute{Off: udpHeader + questionCount, Size: 2},
		bpf.JumpIf{Cond: bpf.JumpGreaterThan, Val: maxQuestions, SkipTrue: 1},
		bpf.RetConstant{Val: maxPacket},
		bpf.RetConstant{Val: 0},
	})
	if err != nil {
		panic(err) // the program is a constant
	}
	return program
}

func guardServer(server *zeroconf.Server, here *netState) {
	guard(reflect.ValueOf(server).Elem(), here)
}

func guardResolver(resolver *zeroconf.Resolver, here *netState) {
	guard(reflect.ValueOf(resolver).Elem().FieldByName("c").Elem(), here)
}

// guard does what the system allows for the sockets in a zeroconf struct.
func guard(owner reflect.Value, here *netState) {
	if conn := (*ipv4.PacketConn)(owner.FieldByName("ipv4conn").UnsafePointer()); conn != nil {
		_ = conn.SetBPF(packetFilter())
		// Windows ignores zeroconf's choice of interface for each packet.
		_ = conn.SetMulticastInterface(&here.adapters[0].Interface)
	}
	if conn := (*ipv6.PacketConn)(owner.FieldByName("ipv6conn").UnsafePointer()); conn != nil {
		_ = conn.SetBPF(packetFilter())
	}
}

//go:build cgo && (darwin || bonjour)

package lan

/*
#cgo linux LDFLAGS: -ldns_sd
#include <dns_sd.h>
#include <stdlib.h>

extern void bonjourBrowsed(DNSServiceRef, DNSServiceFlags, uint32_t, DNSServiceErrorType, char *, char *, char *, void *);
extern void bonjourResolved(DNSServiceRef, DNSServiceFlags, uint32_t, DNSServiceErrorType, char *, char *, uint16_t, uint16_t, unsigned char *, void *);
*/
import "C"

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"net/netip"
	"runtime"
	"runtime/cgo"
	"unsafe"

	"golang.org/x/sys/unix"
)

var systemDiscovery discovery = bonjour{}

// bonjour is discovery through the system's DNS-SD daemon, which iOS allows
// without the multicast entitlement. It keeps to the calls that Avahi has too,
// so that the build tag bonjour can test it on Linux.
type bonjour struct{}

const (
	// maxResolves bounds the instances asked about in one search. Each takes a
	// socket, and an app on Apple's systems starts with room for 256.
	maxResolves = 64

	pollMillis = 100 // how late a search may notice that it is over
)

var cService = C.CString(service)

func (bonjour) publish(here *netState, txt []string) (stop func(), err error) {
	name := C.CString(instanceName())
	defer C.free(unsafe.Pointer(name))
	record := packTXT(txt)
	var ref C.DNSServiceRef
	code := C.DNSServiceRegister(&ref, 0, 0, name, cService, nil, nil,
		C.uint16_t(networkOrder(here.port)), C.uint16_t(len(record)), unsafe.Pointer(&record[0]), nil, nil)
	if code != 0 {
		return nil, fmt.Errorf("register with Bonjour: error %d", code)
	}
	return func() { C.DNSServiceRefDeallocate(ref) }, nil
}

// An inquiry is one search. The daemon's replies reach it only from within
// DNSServiceProcessResult, and so on the searching goroutine.
type inquiry struct {
	found   func(txt []string, addrs []netip.AddrPort)
	context unsafe.Pointer    // what the callbacks find it by
	refs    []C.DNSServiceRef // the browse, then a resolve for each instance
}

func (bonjour) search(ctx context.Context, _ *netState, found func(txt []string, addrs []netip.AddrPort)) error {
	q := &inquiry{found: found}
	handle := cgo.NewHandle(q)
	defer handle.Delete()
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(&handle)
	q.context = unsafe.Pointer(&handle)

	var browse C.DNSServiceRef
	code := C.DNSServiceBrowse(&browse, 0, 0, cService, nil, C.DNSServiceBrowseReply(C.bonjourBrowsed), q.context)
	if code != 0 {
		return errors.New("the system will not browse")
	}
	q.refs = append(q.refs, browse)
	for alive := true; alive && ctx.Err() == nil; {
		alive = q.takeReplies()
	}
	for _, ref := range q.refs {
		C.DNSServiceRefDeallocate(ref)
	}
	return nil
}

// takeReplies waits a moment for the daemon, and reports whether it is still there.
func (q *inquiry) takeReplies() bool {
	sockets := make([]unix.PollFd, len(q.refs))
	for i, ref := range q.refs {
		sockets[i] = unix.PollFd{Fd: int32(C.DNSServiceRefSockFD(ref)), Events: unix.POLLIN}
	}
	if _, err := unix.Poll(sockets, pollMillis); err != nil {
		return errors.Is(err, unix.EINTR)
	}
	for i, socket := range sockets {
		if socket.Revents == 0 {
			continue
		}
		if code := C.DNSServiceProcessResult(q.refs[i]); code != 0 {
			return false
		}
	}
	return true
}

func inquiryAt(context unsafe.Pointer) *inquiry { return (*cgo.Handle)(context).Value().(*inquiry) }

//export bonjourBrowsed
func bonjourBrowsed(browse C.DNSServiceRef, flags C.DNSServiceFlags, index C.uint32_t, code C.DNSServiceErrorType,
	name, kind, zone *C.char, context unsafe.Pointer,
) {
	q := inquiryAt(context)
	if code != 0 || flags&C.kDNSServiceFlagsAdd == 0 || len(q.refs) > maxResolves {
		return
	}
	var ref C.DNSServiceRef
	code = C.DNSServiceResolve(&ref, 0, index, name, kind, zone, C.DNSServiceResolveReply(C.bonjourResolved), context)
	if code == 0 {
		q.refs = append(q.refs, ref)
	}
}

//export bonjourResolved
func bonjourResolved(resolve C.DNSServiceRef, flags C.DNSServiceFlags, index C.uint32_t, code C.DNSServiceErrorType,
	name, host *C.char, port, length C.uint16_t, record *C.uchar, context unsafe.Pointer,
) {
	if code == 0 {
		txt := unpackTXT(C.GoBytes(unsafe.Pointer(record), C.int(length)))
		inquiryAt(context).found(txt, parseAddrs(txt, networkOrder(uint16(port))))
	}
}

// networkOrder converts a port to big-endian, or back.
func networkOrder(port uint16) uint16 {
	return binary.NativeEndian.Uint16(binary.BigEndian.AppendUint16(nil, port))
}

// packTXT puts its length before each entry.
func packTXT(txt []string) (record []byte) {
	for _, entry := range txt {
		record = append(append(record, byte(len(entry))), entry...)
	}
	return record
}

// unpackTXT stops at an entry that is cut short.
func unpackTXT(record []byte) (txt []string) {
	for len(record) > 0 && int(record[0]) < len(record) {
		end := 1 + int(record[0])
		txt = append(txt, string(record[1:end]))
		record = record[end:]
	}
	return txt
}

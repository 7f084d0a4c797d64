package sealed

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// observe is set only by tests, which compare the operations done for
// different secrets.
var observe func(operation string, operands int)

// count reports an operation to observe.
func count(operation string, operands int) {
	if observe != nil {
		observe(operation, operands)
	}
}

// inParallel calls do for each i below n, on every core.
func inParallel(n int, do func(i int)) {
	var next atomic.Int64
	work := func() {
		for {
			i := int(next.Add(1)) - 1
			if i >= n {
				return
			}
			do(i)
		}
	}
	var others sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}

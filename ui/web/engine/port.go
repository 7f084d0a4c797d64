//go:build js

package engine

import (
	"encoding/json"
	"syscall/js"

	"lupus/ui/web/internal/post"
)

// listen passes on each of the page's orders. take must not block, or the worker would.
func listen(take func(post.Order)) {
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, event []js.Value) any {
		var o post.Order
		if err := json.Unmarshal([]byte(event[0].Get("data").String()), &o); err != nil {
			panic(err) // the page is of the same build
		}
		take(o)
		return nil
	}))
}

func tell(r post.Report) {
	data, err := json.Marshal(r)
	if err != nil {
		panic(err) // a report is plain data
	}
	js.Global().Call("postMessage", string(data))
}

package lan

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"
)

// Fetch is [TabConfig.Post] in a browser. Package net/http would do, but would add
// megabytes to the page's download.
func Fetch(ctx context.Context, url string, body []byte) ([]byte, error) {
	request := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { request.Call("abort") })()
	response, err := await(js.Global().Call("fetch", url, map[string]any{
		"method": "POST", "body": toArray(body), "signal": request.Get("signal"), "credentials": "omit", "redirect": "error",
		"referrerPolicy": "origin", // under the page's own policy, some browsers would hide the Origin too
	}))
	if err != nil {
		return nil, err
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("status %d", response.Get("status").Int())
	}
	buffer, err := await(response.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	size := buffer.Get("byteLength").Int()
	if size > maxMessage {
		return nil, fmt.Errorf("an answer of %d bytes", size)
	}
	answer := make([]byte, size)
	js.CopyBytesToGo(answer, js.Global().Get("Uint8Array").New(buffer))
	return answer, nil
}

func await(promise js.Value) (js.Value, error) {
	outcomes := make(chan js.Value, 1)
	settled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcomes <- args[0].Index(0)
		return nil
	})
	defer settled.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settled)
	outcome := <-outcomes
	if outcome.Get("status").String() == "rejected" {
		return js.Value{}, errors.New(js.Global().Call("String", outcome.Get("reason")).String())
	}
	return outcome.Get("value"), nil
}

func toArray(p []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(p))
	js.CopyBytesToJS(array, p)
	return array
}

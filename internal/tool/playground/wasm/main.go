//go:build js

// Wasm gives a web worker the function serve, which takes a playground.Request and
// returns a playground.Reply, both as JSON.
package main

import (
	"encoding/json"
	"syscall/js"

	"minillc/internal/tool/playground"
)

func serve(text string) []byte {
	var request playground.Request
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		panic(err)
	}
	reply, err := json.Marshal(playground.Serve(request))
	if err != nil {
		panic(err)
	}
	return reply
}

func main() {
	js.Global().Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any { return string(serve(args[0].String())) }))
	select {}
}

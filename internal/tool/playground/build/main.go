// Build writes the playground as a folder that any web server can host, and with -serve
// hosts it. Run it at the root of a clone.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"minillc/internal/tool/driver"
	"minillc/internal/tool/explain"
	"minillc/internal/tool/playground"
)

var (
	out   = flag.String("out", "dist/playground", "the folder to write")
	serve = flag.String("serve", "", "an address to serve it at, such as localhost:8080")
)

const course, site, shared = "docs/course", "internal/tool/playground/site", "internal/tool/explain/page"

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := build(); err != nil {
		log.Fatal("playground: ", err)
	}
	if *serve != "" {
		fmt.Printf("Open http://%s\n", *serve)
		log.Fatal(http.ListenAndServe(*serve, http.FileServer(http.Dir(*out))))
	}
}

func build() error {
	if err := os.MkdirAll(*out, 0o777); err != nil {
		return err
	}
	compile := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o",
		filepath.Join(*out, "minillc.wasm"), "./internal/tool/playground/wasm")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return err
	}
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	copies, err := filepath.Glob(site + "/*")
	for _, path := range append(copies, filepath.Join(strings.TrimSpace(string(goRoot)), "lib/wasm/wasm_exec.js"),
		shared+"/elements.js", shared+"/theme.css") {
		content, readErr := os.ReadFile(path)
		err = errors.Join(err, write(filepath.Base(path), content, readErr))
	}
	page, pageErr := explain.Page([]byte("null"))
	contents, contentsErr := describeContents()
	return errors.Join(err, write("explain.html", page, pageErr), write("contents.json", contents, contentsErr))
}

func write(name string, content []byte, err error) error {
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(*out, name), content, 0o666)
}

// describeContents lists the processors and the lessons, whose pages become HTML.
func describeContents() ([]byte, error) {
	lessons, err := playground.ReadCourse(os.DirFS("."), course)
	texts := map[string]string{}
	for _, lesson := range lessons {
		var html bytes.Buffer
		markdown, readErr := os.ReadFile(filepath.Join(course, lesson.Page))
		err = errors.Join(err, readErr, goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(markdown, &html))
		texts[lesson.Page] = html.String()
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(map[string]any{"processors": driver.Processors(), "lessons": lessons, "texts": texts})
}

package asm

import (
	"fmt"
	"minillc/internal/core/obj"
	"reflect"
	"strings"

	"github.com/tinylib/msgp/msgp"
)

// yamlMap writes a mapping whose first line has been indented.
func (w *textWriter) yamlMap(m obj.Map, indent string) {
	const valueColumn = "                 "
	for i, entry := range m {
		if i > 0 {
			w.write(indent)
		}
		w.write(entry.Key, ":")
		list, isList := entry.Value.(obj.List)
		if !isList || len(list) == 0 {
			w.write(valueColumn[min(len(entry.Key)+1, len(valueColumn)-1):])
			w.yamlValue(entry.Value, indent)
			continue
		}
		w.write("\n")
		for _, item := range list {
			w.write(indent, "  - ")
			w.yamlValue(item, indent+"    ")
		}
	}
}

func (w *textWriter) yamlValue(value any, indent string) {
	switch value := value.(type) {
	case obj.Map:
		w.yamlMap(value, indent)
	case obj.List:
		w.write("[]\n")
	case obj.Text:
		w.write(yamlString(string(value)), "\n")
	default:
		w.text = fmt.Appendln(w.text, value)
	}
}

// yamlString spells a name so that it is read as that string. The assembler guesses a type even for quoted
// text unless it has a tag, and it looks for comments and directives before it reads the YAML.
func yamlString(name string) string {
	switch strings.ToLower(strings.TrimPrefix(name, ".")) {
	case "y", "n", "yes", "no", "true", "false", "on", "off", "null", "nan", "inf", "infinity":
	default:
		if obj.IsIdentifier(name) {
			return name
		}
	}
	text := []byte(`!str "`)
	for _, r := range name {
		if obj.IsIdentifier("_" + string(r)) {
			text = append(text, byte(r))
		} else {
			text = fmt.Appendf(text, `\U%08x`, r)
		}
	}
	return string(append(text, '"'))
}

// encodeNote returns the ELF note that holds a map as MessagePack.
func encodeNote(m obj.Map) []byte {
	const owner, metadataType = "AMDGPU\x00", 32
	packed := appendPacked(nil, m)
	note := little.AppendUint32(little.AppendUint32(little.AppendUint32(nil, uint32(len(owner))), uint32(len(packed))),
		metadataType)
	note = append(append(note, owner+"\x00"...), packed...)
	return append(note, make([]byte, -len(note)&3)...)
}

func appendPacked(data []byte, value any) []byte {
	switch value := value.(type) {
	case obj.Map:
		data = msgp.AppendMapHeader(data, uint32(len(value)))
		for _, entry := range value {
			data = appendPacked(msgp.AppendString(data, entry.Key), entry.Value)
		}
		return data
	case obj.List:
		data = msgp.AppendArrayHeader(data, uint32(len(value)))
		for _, item := range value {
			data = appendPacked(data, item)
		}
		return data
	case bool:
		return msgp.AppendBool(data, value)
	}
	switch v := reflect.ValueOf(value); {
	case v.CanUint():
		return msgp.AppendUint64(data, v.Uint())
	case v.CanInt():
		return msgp.AppendUint64(data, uint64(v.Int())) // the runtime wants them unsigned
	default:
		return msgp.AppendString(data, v.String())
	}
}

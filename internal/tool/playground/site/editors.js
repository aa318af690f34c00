// The three editors, with errors at their lines.
"use strict";

const { EditorState, EditorView, StreamLanguage, basics, placeholder, setDiagnostics } = CodeMirror;

// language colours the first of some patterns that fits.
const language = (patterns) => StreamLanguage.define({
  token(stream) {
    const kind = Object.keys(patterns).find((name) => stream.match(patterns[name]));
    if (!kind && !stream.match(/^[\w.]+/)) stream.next();
    return kind ?? null;
  },
});

const number = /^-?\d[\w.]*/;
const languages = {
  ir: language({ comment: /^;.*/, string: /^"[^"]*"/, variableName: /^[%@][-\w.$]+/, typeName: /^(i\d+|float|double|half|bfloat|ptr|void|label)\b/, number, labelName: /^[\w.]+:/ }),
  rules: language({ comment: /^#.*/, labelName: /^[-\w{},]+:(?=\s|$)/, keyword: /^(=>|if\b|let\b)/, variableName: /^\$\w+/, typeName: /^:\w+/, number }),
  assembly: language({ comment: /^(;|\/\/).*/, labelName: /^[\w.$]+:$/, variableName: /^(%\w+|[sva](\d+\b|\[[\d:]+\])|(vcc|exec)(_lo|_hi)?\b)/, number }),
};

class Editor {
  constructor(id, label, hint, onedit) {
    this.view = new EditorView({ parent: byId(id) });
    this.extensions = [
      basics, languages[id], placeholder(hint), EditorState.tabSize.of(2), EditorView.contentAttributes.of({ "aria-label": label }),
      id === "rules" ? EditorView.lineWrapping : [],
      EditorView.updateListener.of((update) => update.docChanged && onedit(this.text)),
    ];
  }

  get text() {
    return this.view.state.doc.toString();
  }

  // load is no edit. It keeps the place that was scrolled to.
  load(text, isReadOnly = false) {
    const top = this.view.scrollDOM.scrollTop;
    this.view.setState(EditorState.create({ doc: text, extensions: [this.extensions, EditorState.readOnly.of(isReadOnly)] }));
    this.view.requestMeasure({ read: () => {}, write: () => (this.view.scrollDOM.scrollTop = top) });
  }

  lineAt(number) {
    return this.view.state.doc.line(Math.min(Math.max(number, 1), this.view.state.doc.lines));
  }

  mark(problems) {
    this.view.dispatch(setDiagnostics(this.view.state, problems.map(({ Line, Column, Message }) => {
      const line = this.lineAt(Line);
      return { from: Math.min(line.from + Math.max(Column, 1) - 1, line.to), to: line.to, severity: "error", message: Message };
    })));
  }

  // point selects a line and scrolls to it.
  point(number) {
    const { from, to } = this.lineAt(number);
    this.view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  }
}

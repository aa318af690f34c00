// What the playground needs of CodeMirror. After a change, "npm install && npm run build" here writes site/editor.min.js.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

window.CodeMirror = {
  EditorState, EditorView, StreamLanguage, placeholder, setDiagnostics,
  basics: [lineNumbers(), lintGutter(), highlightActiveLine(), history(), bracketMatching(), syntaxHighlighting(classHighlighter), keymap.of([...defaultKeymap, ...historyKeymap])],
};

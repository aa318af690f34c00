; Every name here would run a script, or break the page, if it were taken for markup.
%"<i>type" = type { i8, i128 }

define i32 @"</script><script>window.broken=1</script>"(i32 %"<img src=x onerror=window.broken=1>", %"<i>type" %"<!--") {
"<svg onload=window.broken=1>":
  %"</style>&amp;\22" = add i32 %"<img src=x onerror=window.broken=1>", 7 ; <img src=x onerror=window.broken=1>
  ret i32 %"</style>&amp;\22"
}

define void @"../up"() {
  ret void
}

define void @"//?up"() {
  ret void
}

# Writes a course of made-up words. Some are common and most are rare, as in real text.
function word(    number, text) {
  for (number = int(20000 * rand() ^ 4) + 20; number > 0; number = int(number / 20))
    text = text substr("bacedifogukalemiporusatevixobanedorumelo", 2 * (number % 20) + 1, 2)
  return text
}

function words(count,    text) {
  for (text = word(); --count > 0;) text = text " " word()
  return text
}

BEGIN {
  srand(1)
  print "---\nlang: en\n---\n" words(30) "." >(folder "/course.md")
  for (lesson = 1; lesson <= lessons; lesson++) {
    file = sprintf("%s/%04d-l%d.md", folder, lesson, lesson)
    print "# Lesson " lesson "\n" >file
    for (i = 0; i < paragraphs; i++) print (i % 5 ? "" : "## " words(3) "\n\n") words(40) ", **" word() "** " words(40) ".\n" >file
    for (i = 1; i <= 3; i++) print "::: blank #l" lesson "b" i "\n" words(9) " [[stateless]].\n\nWhy: " words(20) ".\n:::\n" >file
    for (i = 1; i <= cards; i++) print "::: card #l" lesson "c" i "\nFront: " words(8) "?\nBack: " words(12) ".\n:::\n" >file
    close(file)
  }
}

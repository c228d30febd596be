// Strings, and their builders.

class String extends _text {
  static String _new() { return ""; }
  static String _new(String text) { return _substring(text, 0, text.length()); }
  static String _new(char[] letters) { return _joined(letters); }
  static String _new(char[] letters, int from, int count) { return valueOf(letters).substring(from, from + count); }
  static String _new(StringBuilder letters) { return _joined(letters); }
  static String valueOf(char[] letters) { return _joined(letters); }
  static String valueOf(char[] letters, int from, int count) { return _new(letters, from, count); }
  static <P> String valueOf(P value) { return _text(value); }
  static String format(String format, _any... values) { return _format(format, values); }
  static String join(String between, String... parts) { return join(between, Arrays.asList(parts.clone())); }
  static <C> String join(String between, C parts) {
    String joined = null;
    for (String part : parts) joined = joined == null ? "" + part : joined + between + part;
    return joined == null ? "" : joined;
  }
  int length() { return _length(self); }
  boolean isEmpty() { return length() == 0; }
  boolean isBlank() { return strip().isEmpty(); }
  char charAt(int i) { return self[i]; }
  String substring(int from) { return _substring(self, from, length()); }
  String substring(int from, int to) { return _substring(self, from, to); }
  boolean equals(String other) { return _is_equal(_substring(self, 0, length()), other); }
  // A string is never equal to a `char` or a builder.
  <T> boolean equals(T other) { return length() < 0; }
  boolean contentEquals(StringBuilder other) { return equals(other.toString()); }
  boolean equalsIgnoreCase(String other) { return other != null && toLowerCase().equals(other.toLowerCase()); }
  int compareTo(String other) {
    for (int i = 0; i < length() && i < other.length(); i++) if (self[i] != other[i]) return self[i] - other[i];
    return length() - other.length();
  }
  int hashCode() { return _hash(self); }
  <P> int indexOf(P part) { return indexOf(part, 0); }
  int indexOf(String part, int from) { return _find(self, part, Math.min(from, length()), false); }
  int indexOf(int letter, int from) { return _find(self, (char) letter, from, false); }
  <P> int lastIndexOf(P part) { return lastIndexOf(part, length()); }
  int lastIndexOf(String part, int from) { return _find(self, part, from, true); }
  int lastIndexOf(int letter, int from) { return _find(self, (char) letter, from, true); }
  boolean contains(String part) { return indexOf(part) >= 0; }
  boolean startsWith(String part) { return startsWith(part, 0); }
  boolean startsWith(String part, int at) {
    return at >= 0 && at + part.length() <= length() && substring(at, at + part.length()).equals(part);
  }
  boolean endsWith(String part) { return startsWith(part, length() - part.length()); }
  char[] toCharArray() { return _letters(self); }
  var chars() { return Arrays.stream(toCharArray()).map(letter -> (int) letter); }
  int codePointAt(int i) { return self[i]; }
  String toString() { return self; }
  String concat(String other) { return substring(0) + other.substring(0); }
  String repeat(int count) {
    if (count < 0) _fail("IllegalArgumentException", "count is negative: " + count);
    return _joined(_array(count, self, null));
  }
  String toLowerCase() { return _joined(Arrays.stream(toCharArray()).map(Character::toLowerCase).toArray()); }
  String toUpperCase() { return _joined(Arrays.stream(toCharArray()).map(Character::toUpperCase).toArray()); }
  String strip() { return _without(Character::isWhitespace); }
  String trim() { return _without(letter -> letter <= ' '); }
  <F> String _without(F isSpace) {
    int from = 0, to = length();
    while (from < to && isSpace(self[from])) from++;
    while (from < to && isSpace(self[to - 1])) to--;
    return substring(from, to);
  }
  String replace(char old, char letter) { return replace(_text(old), _text(letter)); }
  String replace(String old, String part) {
    if (old.isEmpty()) _unsupported("Replacing an empty string");
    String done = "";
    int from = 0;
    for (int at; (at = indexOf(old, from)) >= 0; from = at + old.length()) done += substring(from, at) + part;
    return done + substring(from);
  }
  String replaceAll(String pattern, String part) {
    if (part.contains("$") || part.contains("\\")) _unsupported("A `$` or a `\\` in a replacement");
    String[] pieces = _pieces(self, pattern);
    for (int i = 1; i < pieces.length; i += 2) pieces[i] = part;
    return _joined(pieces);
  }
  String[] split(String pattern) { return split(pattern, 0); }
  String[] split(String pattern, int limit) {
    if (isEmpty()) return new String[] {self};
    if (pattern.isEmpty() && limit == 0) return _letters(self);
    String[] pieces = _pieces(self, pattern);
    List<String> kept = new ArrayList<>();
    for (int i = 0; i < pieces.length && (limit <= 0 || kept.size() < limit); i += 2) {
      boolean isLast = kept.size() + 1 == limit;
      kept.add(isLast ? (String) _joined(_items(_pointer(pieces, i), pieces.length - i)) : pieces[i]);
    }
    while (limit == 0 && !kept.isEmpty() && kept.getLast().isEmpty()) kept.removeLast();
    return _cast(kept);
  }
}

static char _letter(int code) {
  if (code != (char) code) _unsupported("A character that takes two `char`s");
  return (char) code;
}

static <T> String _object_text(T object) {
  if (object == null) return "null";
  return object.toString();
}

class StringBuilder extends _list<char> {
  static StringBuilder _new() { return _cast({}); }
  static StringBuilder _new(int capacity) { return _array(Math.min(capacity, 0), null, null); }
  static StringBuilder _new(String text) { return _letters(text); }
  static StringBuilder _new(StringBuilder other) { return _clone(other); }
  int length() { return _length(self); }
  boolean isEmpty() { return length() == 0; }
  int _at(int i) { return _within(self, i, "StringIndexOutOfBoundsException"); }
  char charAt(int i) { return _cast(self)[_at(i)]; }
  void setCharAt(int i, char letter) { _put(_pointer(self, _at(i)), {letter}); }
  void setLength(int length) {
    if (length < 0) _fail("StringIndexOutOfBoundsException", "the length is " + length);
    _resize(self, length, '\0', null);
  }
  String toString() { return _joined(self); }
  String substring(int from) { return toString().substring(from); }
  String substring(int from, int to) { return toString().substring(from, to); }
  int indexOf(String part) { return toString().indexOf(part); }
  int compareTo(StringBuilder other) { return toString().compareTo(other.toString()); }
  boolean equals(StringBuilder other) { return self == other; }
  StringBuilder replace(int from, int to, String part) {
    to = Math.min(to, length());
    if (from < 0 || from > to) _fail("StringIndexOutOfBoundsException", "start " + from + ", end " + to);
    _splice(self, from, to, _letters(part));
    return self;
  }
  <P> StringBuilder insert(int at, P value) { return replace(at, at, String.valueOf(value)); }
  <P> StringBuilder append(P value) { insert(length(), value); return self; }
  StringBuilder append(String text, int from, int to) { return append(text.substring(from, to)); }
  StringBuilder appendCodePoint(int code) { return append(_letter(code)); }
  StringBuilder delete(int from, int to) { return replace(from, to, ""); }
  StringBuilder deleteCharAt(int at) { _take(self, _at(at)); return self; }
  StringBuilder reverse() { _put(self, _in_reverse(self)); return self; }
}
class StringBuffer extends StringBuilder {}

//! An edit that fails if it misses, so that no test runs on unchanged text.

/// Replaces `old`, which must occur exactly once in `text`.
pub fn replace_once(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "`{old}` in {text}");
    text.replace(old, new)
}

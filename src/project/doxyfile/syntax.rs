//! The text of a Doxyfile: `KEY = words`, with quotes, comments and continued lines.

/// One `KEY = ...` or `KEY += ...`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Statement {
    pub(super) key: String,
    pub(super) appends: bool,
    /// Without comments, and with `\n` where a line was continued.
    pub(super) value: String,
    pub(super) line: u32,
}

#[derive(Debug, Default)]
pub(super) struct Parsed {
    pub(super) statements: Vec<Statement>,
    /// The lines that are no statement, comment or continuation.
    pub(super) stray_lines: Vec<u32>,
    /// The lines of the statements whose last quote is not closed.
    pub(super) open_quotes: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Word {
    /// Without its quotes.
    pub(super) text: String,
    pub(super) is_quoted: bool,
    /// How many lines below its key it starts.
    pub(super) lines_down: u32,
}

/// Which commas outside quotes stand between words.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Commas {
    All,
    /// Those that end a word, as macros and aliases have commas of their own.
    Trailing,
    None,
}

pub(super) fn parse(text: &str) -> Parsed {
    let (mut parsed, mut lines) = (Parsed::default(), text.lines().zip(1..));
    while let Some((first, line)) = lines.next() {
        let first = first.trim_start();
        if first.is_empty() || first.starts_with('#') {
            continue;
        }
        let Some((key, appends, mut rest)) = assignment(first) else {
            parsed.stray_lines.push(line);
            continue;
        };
        let (mut value, mut is_quoted) = (String::new(), false);
        loop {
            let (content, has_comment) = before_comment(rest, &mut is_quoted);
            let continued = content.trim_end().strip_suffix('\\').filter(|_| !has_comment);
            value.push_str(continued.unwrap_or(content));
            let Some((next, _)) = continued.and_then(|_| lines.next()) else { break };
            value.push('\n');
            rest = next;
        }
        if is_quoted {
            parsed.open_quotes.push(line);
        }
        parsed.statements.push(Statement { key: key.to_owned(), appends, value, line });
    }
    parsed
}

/// The key, whether the sign is `+=`, and what follows the sign.
fn assignment(line: &str) -> Option<(&str, bool, &str)> {
    let (left, value) = line.split_once('=')?;
    let key = left.strip_suffix('+').unwrap_or(left).trim_end();
    let name = key.strip_prefix('@').unwrap_or(key);
    let is_key = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_key.then_some((key, left.ends_with('+'), value))
}

/// `line` up to its comment, and whether it has one.
fn before_comment<'a>(line: &'a str, is_quoted: &mut bool) -> (&'a str, bool) {
    let mut characters = line.char_indices().peekable();
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next_if(|(_, next)| matches!(next, '"' | '\\')),
            '"' => *is_quoted = !*is_quoted,
            '#' if !*is_quoted => return (&line[..at], true),
            _ => {}
        }
    }
    (line, false)
}

/// The words of a [`Statement::value`].
pub(super) fn words(value: &str, commas: Commas) -> Vec<Word> {
    let (mut words, mut word) = (Vec::new(), None::<Word>);
    let (mut is_quoted, mut lines_down) = (false, 0);
    let mut characters = value.chars().peekable();
    while let Some(character) = characters.next() {
        let is_last = characters.peek().is_none_or(|next| next.is_whitespace());
        let is_separator = character == ',' && (commas == Commas::All || commas == Commas::Trailing && is_last);
        lines_down += u32::from(character == '\n');
        if !is_quoted && (character.is_whitespace() || is_separator) {
            words.extend(word.take());
            continue;
        }
        let word = word.get_or_insert(Word { text: String::new(), is_quoted: false, lines_down });
        match character {
            '"' => (is_quoted, word.is_quoted) = (!is_quoted, true),
            '\n' => word.text.push(' '),
            '\\' => match characters.next_if(|next| matches!(next, '"' | '\\')) {
                Some('"') => word.text.push('"'),
                Some(_) => word.text.push_str(r"\\"),
                None => word.text.push('\\'),
            },
            _ => word.text.push(character),
        }
    }
    words.extend(word);
    words.retain(|word| !word.text.is_empty());
    words
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::seeded;

    fn texts(value: &str, commas: Commas) -> Vec<String> {
        words(value, commas).into_iter().map(|word| word.text).collect()
    }

    #[test]
    fn a_comment_ends_a_value_unless_it_is_quoted() {
        let parsed = parse("A = x \\ \n  \"y # z\" # w \\\nB+=1\nC = c \\\n# gone\n  d\n");
        let values: Vec<_> = parsed.statements.iter().map(|it| texts(&it.value, Commas::All).join("|")).collect();
        assert_eq!(values, ["x|y # z", "1", "c"]);
        assert_eq!((parsed.statements[1].appends, parsed.statements[1].line), (true, 3));
        assert_eq!(parsed.stray_lines, [6]);
    }

    #[test]
    fn an_open_quote_costs_only_its_statement() {
        let parsed = parse("A = \"x\nB = y\n");
        assert_eq!((parsed.open_quotes, parsed.statements.len()), (vec![1], 2));
    }

    #[test]
    fn quotes_may_start_inside_a_word_and_commas_depend_on_the_key() {
        assert_eq!(texts(r#"a="x y" "b{1}=\1 \"q\"" """#, Commas::Trailing), ["a=x y", r#"b{1}=\1 "q""#]);
        assert_eq!(texts("F(a,b)=a, G", Commas::Trailing), ["F(a,b)=a", "G"]);
        assert_eq!(texts("a,b, \"c,d\"", Commas::All), ["a", "b", "c,d"]);
        assert_eq!(texts("small, fast", Commas::None), ["small,", "fast"]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_text_parses_and_no_line_is_counted_twice(text in "([A@]|[ =+#,\"\\\\\n\té]){0,60}") {
            let parsed = parse(&text);
            let mut lines = parsed.stray_lines.len();
            for statement in &parsed.statements {
                let breaks = statement.value.matches('\n').count();
                lines += 1 + breaks;
                prop_assert!(words(&statement.value, Commas::All).iter().all(|it| it.lines_down as usize <= breaks));
            }
            prop_assert!(lines <= text.lines().count());
        }

        #[test]
        fn quoted_words_come_back_however_they_are_laid_out(
            written in prop::collection::vec(("[a-z #,=\"é]{1,8}", "( |\t|, | \\\\\n| \\\\ \r\n  |\nK \\+= )"), 0..8),
        ) {
            let mut text = String::from("K = ");
            for (word, gap) in &written {
                text += &format!("\"{}\"{gap}", word.replace('"', "\\\""));
            }
            let parsed = parse(&format!("{text} # end\n"));
            let read: Vec<_> = parsed.statements.iter().flat_map(|it| texts(&it.value, Commas::All)).collect();
            prop_assert_eq!(read, written.into_iter().map(|(word, _)| word).collect::<Vec<_>>());
            prop_assert!(parsed.stray_lines.is_empty() && parsed.open_quotes.is_empty());
        }
    }
}

//! Reads text the way people save it, and says where it is wrong.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A line without the spaces around it. Blank lines are kept, since they separate grids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn refuse(&self, cause: impl ToString) -> Failure {
        Failure::Line { line: self.number, cause: cause.to_string() }
    }
}

/// The lines of UTF-8 text, or of UTF-16 with a byte-order mark, ended by LF, CRLF or CR.
/// UTF-8 is read as it comes, so that a person can type a line and see its answer.
pub fn lines(source: impl Read + 'static) -> Result<impl Iterator<Item = Result<Line, Failure>>, Failure> {
    let mut number = 0;
    let utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    Ok(BufReader::new(utf8).split(b'\n').flat_map(move |bytes| match bytes {
        Err(error) => vec![Err(error.into())],
        Ok(bytes) => {
            let lines = bytes.strip_suffix(b"\r").unwrap_or(&bytes).split(|&byte| byte == b'\r');
            let read = |bytes| {
                number += 1;
                let text = str::from_utf8(bytes)
                    .map_err(|_| Failure::Line { line: number, cause: "this is not UTF-8 text".into() })?;
                Ok(Line { number, text: text.trim_matches(is_padding).to_owned() })
            };
            lines.map(read).collect()
        }
    }))
}

/// Spaces, byte-order marks (also of files that were joined), and the end-of-file mark of DOS.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    fn read(bytes: Vec<u8>) -> Vec<(usize, String)> {
        lines(Cursor::new(bytes))
            .unwrap()
            .map(|line| line.map(|line| (line.number, line.text)).unwrap())
            .collect()
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        let expected = [(1, "één".to_owned()), (2, String::new()), (3, "two".to_owned())];
        for text in ["één\n\ntwo", "\u{feff}één\r\n \r\n two\t\r\n", "één\r\rtwo\r"] {
            assert_eq!(read(text.into()), expected);
        }
        let units = || "\u{feff}één\r\n\r\ntwo\r\n".encode_utf16();
        assert_eq!(read(units().flat_map(u16::to_le_bytes).collect()), expected);
        assert_eq!(read(units().flat_map(u16::to_be_bytes).collect()), expected);
    }

    #[test]
    fn bytes_that_are_not_text_are_refused_with_their_line() {
        let failure = lines(&b"fine\n\xff\x00"[..]).unwrap().find_map(Result::err).unwrap();
        assert_eq!(failure.to_string(), "line 2: this is not UTF-8 text");
    }
}

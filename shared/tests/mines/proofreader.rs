//! Checks the words of a hint as a player could: against the numbers, the flags, the counter and the marks.
//! It knows nothing of how hints are made, and fails on a sentence that it cannot check.

use shared::mines::{Cell, Face, Grid, Mines, explanation::Mark};

/// Wordings that mean the same, each with the one that is checked. Singulars become plurals with a 1.
const SAME: [(&str, &str); 19] = [
    ("the ticked cell is safe", "the 1 ticked cells are safe"),
    ("the red cell is a mine", "the 1 red cells are mines"),
    ("The dotted cell is a known mine", "The 1 dotted cells are known mines"),
    ("The remaining mine fills", "The remaining 1 mines fill"),
    ("The circled number still needs", "Together the 1 circled numbers still need"),
    ("fits the circled number.", "fits the 1 circled numbers."),
    ("The flag marked ? is not counted as a mine", "The 1 flags marked ? are not counted as mines"),
    ("Your flag on the ticked cell is", "Your 1 flags on ticked cells are"),
    ("Your flag on a ticked cell is", "Your 1 flags on ticked cells are"),
    ("mine on the ticked cell", "mine on any ticked cell"),
    ("mine on the red cell", "mine on any one red cell"),
    ("1 known mine ", "1 known mines "),
    ("1 covered cell,", "1 covered cells,"),
    ("1 mine.", "1 mines."),
    ("1 mine,", "1 mines,"),
    ("1 mine ", "1 mines "),
    ("1 unflagged dotted cell ", "1 unflagged dotted cells "),
    ("1 flag marked", "1 flags marked"),
    ("1 ticked flag ", "1 ticked flags "),
];

struct Screen<'a> {
    grid: Grid,
    faces: &'a [Face],
    counter: i32,
    marks: &'a [Option<Mark>],
}

/// Gives the sentences that it checked, with `#` for each figure.
pub fn proofread(game: &Mines, marks: &[Option<Mark>], text: &str) -> Result<Vec<String>, String> {
    let (grid, faces) = (game.settings().grid(), game.faces());
    let screen = Screen { grid, faces, counter: game.unflagged(), marks };
    let text = SAME.iter().fold(text.to_owned(), |text, (said, meant)| text.replace(said, meant));
    let mut checked = Vec::new();
    for sentence in text.trim_end_matches('.').split(". ") {
        let (wording, figures) = take_figures(sentence);
        if !screen.agrees(&wording, &figures) {
            return Err(format!("not true: {sentence}"));
        }
        checked.push(wording);
    }
    let named = [
        (Mark::Circled, "circled"),
        (Mark::Boxed, "boxed"),
        (Mark::Dotted, "dotted"),
        (Mark::Questioned, "marked ?"),
        (Mark::Ticked, "ticked"),
        (Mark::Red, "red cell"),
    ];
    if text.starts_with("Mine count") != (text.contains("on the counter") || text.contains("counter shows")) {
        return Err("the mine count is used and not named, or named and not used".into());
    }
    for (mark, word) in named {
        if screen.with(mark).is_empty() == text.contains(word) {
            return Err(format!("{mark:?} is drawn and not named, or named and not drawn"));
        }
    }
    if screen.flags(&screen.with(Mark::Ticked)) > 0 && !text.contains("on ticked cells are wrong") {
        return Err("a wrong flag is passed over".into());
    }
    let mut around_numbers = screen.numbers().into_iter().flat_map(|number| grid.around(number));
    if around_numbers.any(|cell| faces[cell] == Face::Flag && marks[cell].is_none()) {
        return Err("a flag beside a marked number is not accounted for".into());
    }
    Ok(checked)
}

fn take_figures(sentence: &str) -> (String, Vec<usize>) {
    let words = sentence.split(|letter: char| !letter.is_ascii_digit());
    let figures = words.filter_map(|word| word.parse().ok()).collect();
    let mut wording = sentence.replace(|letter: char| letter.is_ascii_digit(), "#");
    while wording.contains("##") {
        wording = wording.replace("##", "#");
    }
    (wording, figures)
}

impl Screen<'_> {
    fn agrees(&self, wording: &str, figures: &[usize]) -> bool {
        let [circled, boxed, dotted, questioned, ticked, red] =
            [Mark::Circled, Mark::Boxed, Mark::Dotted, Mark::Questioned, Mark::Ticked, Mark::Red]
                .map(|mark| self.with(mark));
        let only = |cells: &[Cell]| if let [cell] = *cells { cell } else { panic!("{wording}: which one?") };
        let subject = || only(if wording.starts_with("The boxed") { &boxed } else { &circled });
        let beside_only = |ours: &[Cell], theirs: &[Cell]| {
            let mut cells = self.undecided(only(ours));
            cells.retain(|cell| !self.undecided(only(theirs)).contains(cell));
            cells
        };
        match wording.replace("The boxed", "The circled").as_str() {
            "The circled # touches only # covered cells, so the # red cells are mines"
            | "The circled # touches only # covered or flagged cells, so the # red cells are mines" => {
                figures == [self.shows(subject()), red.len(), red.len()]
                    && self.shows(subject()) == red.len()
                    && self.undecided(subject()) == red
                    && wording.contains("flagged") == (self.flags(&red) > 0)
            }
            "The circled # already touches # known mines (dotted), so the # ticked cells are safe" => {
                figures == [self.shows(subject()), dotted.len(), ticked.len()]
                    && self.needs(subject()) == 0
                    && self.undecided(subject()) == ticked
            }
            "The circled # needs # mines" => figures == [self.shows(subject()), self.needs(subject())],
            "The circled # touches # known mines (dotted), so it needs # more" => {
                figures == [self.shows(subject()), self.dotted_around(subject()), self.needs(subject())]
            }
            "The circled # has room only in cells they share" => {
                figures == [self.shows(subject())] && beside_only(&circled, &boxed).is_empty()
            }
            "That fills the boxed # too, so the # ticked cells are safe" => {
                figures == [self.shows(only(&boxed)), ticked.len()]
                    && self.needs(only(&boxed)) == self.needs(subject())
                    && beside_only(&boxed, &circled) == ticked
            }
            "Only # of those can touch the circled #, so the # red cells are mines" => {
                figures == [self.needs(subject()), self.shows(subject()), red.len()]
                    && self.needs(only(&boxed)) == self.needs(subject()) + red.len()
                    && beside_only(&boxed, &circled) == red
            }
            "The remaining # mines fill the circled #, so the # ticked cells are safe" => {
                figures == [self.needs(only(&boxed)) - red.len(), self.shows(subject()), ticked.len()]
                    && beside_only(&circled, &boxed) == ticked
            }
            "#-# pattern" | "#-#-# pattern" | "#-#-#-# pattern" => {
                self.is_pattern(figures) && dotted.is_empty()
            }
            "Reduced #-# pattern" | "Reduced #-#-# pattern" | "Reduced #-#-#-# pattern" => {
                self.is_pattern(figures) && !dotted.is_empty()
            }
            "Mine count" => true,
            "The circled numbers need #, # and # mines"
            | "The circled numbers need #, #, # and # mines"
            | "Besides their known mines (dotted), the circled numbers need #, # and # more"
            | "Besides their known mines (dotted), the circled numbers need #, #, # and # more" => {
                self.is_pattern(figures)
            }
            "The middle one can share only # mines with each end, so the # red cells are mines"
            | "Each middle one can share only # mines with its end, so the # red cells are mines" => {
                figures == [self.needs(circled[0]), red.len()]
                    && wording.starts_with("Each") == (circled.len() == 4)
                    && red.iter().all(|&cell| !self.can_place(cell, false, None))
            }
            "They fill both ends, so the # ticked cells are safe" => {
                figures == [ticked.len()] && ticked.iter().all(|&cell| !self.can_place(cell, true, None))
            }
            "The # dotted cells are known mines" => figures == [dotted.len()],
            "The counter shows # mines left" => {
                figures == [self.counter as usize] && figures == [self.to_place()]
            }
            sum if sum.starts_with("Mines to place: ") => self.adds_up(sum, figures),
            "So the # ticked cells are safe" => {
                figures == [ticked.len()] && (!circled.is_empty() || self.to_place() == 0)
            }
            "So the # red cells are mines" => figures == [red.len()] && !circled.is_empty(),
            "Together the # circled numbers still need # mines, so the # ticked cells are safe" => {
                let needs = circled.iter().map(|&number| self.needs(number)).sum();
                figures == [circled.len(), needs, ticked.len()]
                    && needs == self.to_place()
                    && ticked.iter().all(|&cell| !self.can_place(cell, true, Some(needs)))
            }
            trial if trial.starts_with("Imagine ") => {
                let is_mine = trial.starts_with("Imagine a mine on any ticked cell: no way of placing");
                let mines = trial.contains("placing # mines").then(|| self.to_place());
                figures == Vec::from_iter(mines.into_iter().chain([circled.len()]))
                    && if is_mine { ticked } else { red }
                        .iter()
                        .all(|&cell| !self.can_place(cell, is_mine, mines))
            }
            "No cell is certainly safe" => ticked.is_empty(),
            "Each percentage is the chance of a mine there" => !self.percentages().is_empty(),
            "The lowest, about #%, is underlined" => {
                let underlined =
                    |&(cell, _): &(Cell, usize)| matches!(self.marks[cell], Some(Mark::LowestOdds(_)));
                let lowest = self.percentages().into_iter().find(underlined).map(|(_, percent)| percent);
                lowest == Some(figures[0])
                    && self.percentages().iter().all(|&(_, percent)| percent >= figures[0])
            }
            "A red edge stands for a flag that may be wrong" => {
                self.percentages().iter().any(|&(cell, _)| self.faces[cell] == Face::Flag)
            }
            "Every unmarked flag is right" => !self.unmarked_flags().is_empty(),
            "The # flags marked ? are not counted as mines" => {
                figures == [questioned.len()] && self.flags(&questioned) == questioned.len()
            }
            "Your # flags on ticked cells are wrong" => figures == [self.flags(&ticked)],
            "The counter is below zero, so a flag is wrong" => self.counter < 0,
            _ => false,
        }
    }

    /// Whether the marked numbers stand side by side in a line, and need so many mines each.
    fn is_pattern(&self, needs: &[usize]) -> bool {
        let numbers = self.numbers();
        let steps: Vec<usize> = numbers.windows(2).map(|pair| pair[0].abs_diff(pair[1])).collect();
        numbers.iter().map(|&number| self.needs(number)).eq(needs.iter().copied())
            && [1, self.grid.columns].iter().any(|step| steps.iter().all(|other| other == step))
    }

    /// `Mines to place: # on the counter − # ... + # ... = #`
    fn adds_up(&self, wording: &str, figures: &[usize]) -> bool {
        let dotted = self.with(Mark::Dotted);
        let terms = [
            ("− # unflagged dotted cell", -1, dotted.len() - self.flags(&dotted)),
            ("+ # flags marked ?", 1, self.with(Mark::Questioned).len()),
            ("+ # ticked flag", 1, self.flags(&self.with(Mark::Ticked))),
            ("+ # flagged red cell", 1, self.flags(&self.with(Mark::Red))),
        ];
        let (mut expected, mut sum) = (vec![self.counter.unsigned_abs() as usize], self.counter);
        for (_, sign, count) in terms.into_iter().filter(|(term, ..)| wording.contains(term)) {
            expected.push(count);
            sum += sign * count as i32;
        }
        expected.push(self.to_place());
        figures == expected && sum == self.to_place() as i32 && wording.contains(": −#") == (self.counter < 0)
    }

    fn with(&self, mark: Mark) -> Vec<Cell> {
        (0..self.marks.len()).filter(|&cell| self.marks[cell] == Some(mark)).collect()
    }

    fn numbers(&self) -> Vec<Cell> {
        [self.with(Mark::Circled), self.with(Mark::Boxed)].concat()
    }

    fn flags(&self, among: &[Cell]) -> usize {
        among.iter().filter(|&&cell| self.faces[cell] == Face::Flag).count()
    }

    fn unmarked_flags(&self) -> Vec<Cell> {
        (0..self.faces.len())
            .filter(|&cell| self.faces[cell] == Face::Flag && self.marks[cell].is_none())
            .collect()
    }

    fn percentages(&self) -> Vec<(Cell, usize)> {
        let shown = |(cell, mark): (Cell, &Option<Mark>)| match *mark {
            Some(Mark::Odds(chance) | Mark::LowestOdds(chance)) => {
                Some((cell, ((f64::from(chance) / 100.0).round() as usize).clamp(1, 99)))
            }
            _ => None,
        };
        self.marks.iter().enumerate().filter_map(shown).collect()
    }

    fn shows(&self, number: Cell) -> usize {
        let Face::Number(shows) = self.faces[number] else { panic!("cell {number} shows no number") };
        shows.into()
    }

    fn dotted_around(&self, number: Cell) -> usize {
        self.grid.around(number).filter(|&cell| self.marks[cell] == Some(Mark::Dotted)).count()
    }

    fn needs(&self, number: Cell) -> usize {
        self.shows(number) - self.dotted_around(number)
    }

    fn is_undecided(&self, cell: Cell) -> bool {
        !matches!(self.faces[cell], Face::Number(_)) && self.marks[cell] != Some(Mark::Dotted)
    }

    fn undecided(&self, number: Cell) -> Vec<Cell> {
        self.grid.around(number).filter(|&cell| self.is_undecided(cell)).collect()
    }

    /// The mines that are neither dotted nor under an unmarked flag.
    fn to_place(&self) -> usize {
        let all = self.counter + self.faces.iter().filter(|&&face| face == Face::Flag).count() as i32;
        all as usize - self.with(Mark::Dotted).len() - self.unmarked_flags().len()
    }

    /// Tries every way to meet the circled numbers, with one cell fixed, and with so many mines in all if given.
    fn can_place(&self, fixed: Cell, is_mine: bool, mines: Option<usize>) -> bool {
        let mut placed = vec![None; self.faces.len()];
        placed[fixed] = Some(is_mine);
        self.can_complete(&self.numbers(), &mut placed, mines)
    }

    fn can_complete(&self, numbers: &[Cell], placed: &mut [Option<bool>], mines: Option<usize>) -> bool {
        let Some((&number, rest)) = numbers.split_first() else {
            let used = placed.iter().filter(|&&cell| cell == Some(true)).count();
            let free = (0..placed.len()).filter(|&cell| self.is_undecided(cell) && placed[cell].is_none());
            let room = free.count() - self.unmarked_flags().len();
            return mines.is_none_or(|mines| (used..=used + room).contains(&mines));
        };
        let around = self.undecided(number);
        let Some(&next) = around.iter().find(|&&cell| placed[cell].is_none()) else {
            let has = around.iter().filter(|&&cell| placed[cell] == Some(true)).count();
            return has == self.needs(number) && self.can_complete(rest, placed, mines);
        };
        [false, true].into_iter().any(|is_mine| {
            placed[next] = Some(is_mine);
            let fits = self.can_complete(numbers, placed, mines);
            placed[next] = None;
            fits
        })
    }
}

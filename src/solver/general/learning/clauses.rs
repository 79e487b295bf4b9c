//! Clauses, the literals that are set so far, and what follows from them.

use std::ops::Not;

/// A variable or its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Literal(u32);

impl Literal {
    /// The first variable is always true, so its opposite is always false.
    pub const FALSE: Self = Self(1);

    #[inline]
    pub const fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    #[inline]
    pub const fn variable(self) -> usize {
        self.0 as usize / 2
    }

    #[inline]
    const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The clause that left a literal no choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// It was guessed, or holds from the start.
    None,
    /// A clause of two, of which this is the other literal.
    Other(Literal),
    /// A longer clause, which has it first.
    Clause(Span),
}

/// Where a clause lies among the literals of all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A clause to look at when one of its first two literals turns false.
#[derive(Clone, Copy)]
struct Watch {
    clause: Span,
    /// Another of its literals. While that is true, the clause need not be read.
    shortcut: Literal,
}

/// How a variable came by its value.
#[derive(Clone, Copy)]
pub struct Origin {
    /// How many guesses had been made.
    pub level: u32,
    pub reason: Reason,
}

/// A clause whose literals are all false: one of them, and the reason why that should have been true.
pub type Conflict = (Literal, Reason);

#[derive(Default)]
pub struct Clauses {
    literals: Vec<Literal>,
    /// The clauses of three or more, each with its rank. Those of rank 0 are never forgotten.
    long: Vec<(Span, u32)>,
    /// By literal: whether it is set, what must be true if it is false, and the clauses that watch it.
    is_set: Vec<bool>,
    others: Vec<Vec<Literal>>,
    watches: Vec<Vec<Watch>>,
    /// By variable.
    pub origins: Vec<Origin>,
    /// The true literals, in the order in which they were set.
    pub trail: Vec<Literal>,
    /// Where each guess stands on the trail.
    pub guesses: Vec<usize>,
    /// How much of the trail has been followed up in the clauses of two, and in the longer ones.
    followed: [usize; 2],
}

impl Clauses {
    pub fn new_variable(&mut self) -> Literal {
        self.is_set.extend([false; 2]);
        self.others.extend([Vec::new(), Vec::new()]);
        self.watches.extend([Vec::new(), Vec::new()]);
        self.origins.push(Origin { level: 0, reason: Reason::None });
        Literal::of(self.origins.len() - 1)
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.is_set[literal.index()]
    }

    #[inline]
    pub fn is_open(&self, literal: Literal) -> bool {
        !(self.is_true(literal) | self.is_true(!literal))
    }

    #[inline]
    pub fn set(&mut self, literal: Literal, reason: Reason) {
        self.is_set[literal.index()] = true;
        self.origins[literal.variable()] = Origin { level: self.guesses.len() as u32, reason };
        self.trail.push(literal);
    }

    /// The false literals of a reason.
    #[inline]
    pub fn causes<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::None => &[],
            Reason::Other(other) => std::slice::from_ref(other),
            Reason::Clause(clause) => &self.literals[clause.start as usize + 1..clause.end as usize],
        }
    }

    /// Files a clause, and gives the reason that it would be for its first literal. The first two are watched.
    pub fn file(&mut self, clause: &[Literal], rank: u32) -> Reason {
        match *clause {
            [] | [_] => Reason::None,
            [first, second] => {
                self.others[first.index()].push(second);
                self.others[second.index()].push(first);
                Reason::Other(second)
            }
            [first, second, ..] => {
                let start = self.literals.len() as u32;
                self.literals.extend_from_slice(clause);
                let clause = Span { start, end: self.literals.len() as u32 };
                self.long.push((clause, rank));
                self.watches[first.index()].push(Watch { clause, shortcut: second });
                self.watches[second.index()].push(Watch { clause, shortcut: first });
                Reason::Clause(clause)
            }
        }
    }

    /// Takes back all but the first `level` guesses, and what followed from them.
    pub fn go_back_to(&mut self, level: usize) {
        let Some(&length) = self.guesses.get(level) else { return };
        for &literal in &self.trail[length..] {
            self.is_set[literal.index()] = false;
        }
        self.trail.truncate(length);
        self.guesses.truncate(level);
        self.followed = [length; 2];
    }

    /// Sets every literal that is the last hope of some clause. Clauses of two go first, as they are cheap.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(&literal) = self.trail.get(self.followed[0]) {
                self.followed[0] += 1;
                self.follow_pairs(!literal)?;
            }
            let Some(&literal) = self.trail.get(self.followed[1]) else { return Ok(()) };
            self.followed[1] += 1;
            let mut watches = std::mem::take(&mut self.watches[(!literal).index()]);
            let result = self.follow_watches(!literal, &mut watches);
            self.watches[(!literal).index()] = watches;
            result?;
        }
    }

    #[inline]
    fn follow_pairs(&mut self, fallen: Literal) -> Result<(), Conflict> {
        let origin = Origin { level: self.guesses.len() as u32, reason: Reason::Other(fallen) };
        let is_set = &mut self.is_set[..];
        for &other in self.others[fallen.index()].as_slice() {
            if !is_set[other.index()] {
                if is_set[(!other).index()] {
                    return Err((other, origin.reason));
                }
                is_set[other.index()] = true;
                self.origins[other.variable()] = origin;
                self.trail.push(other);
            }
        }
        Ok(())
    }

    #[inline]
    fn follow_watches(&mut self, fallen: Literal, watches: &mut Vec<Watch>) -> Result<(), Conflict> {
        let (list, mut at, mut result) = (watches.as_mut_slice(), 0, Ok(()));
        let mut length = list.len();
        while at < length {
            let Watch { clause, shortcut } = list[at];
            if self.is_set[shortcut.index()] {
                at += 1;
                continue;
            }
            let (literals, is_set) = (&mut self.literals[clause.range()], &self.is_set[..]);
            let first = Literal(literals[0].0 ^ literals[1].0 ^ fallen.0);
            if is_set[first.index()] {
                list[at].shortcut = first;
                at += 1;
                continue;
            }
            (literals[0], literals[1]) = (first, fallen);
            let mut next = 2;
            while next < literals.len() && is_set[(!literals[next]).index()] {
                next += 1;
            }
            match literals.get(next) {
                Some(&hope) if is_set[hope.index()] => list[at].shortcut = hope,
                Some(&hope) => {
                    (literals[1], literals[next]) = (hope, fallen);
                    self.watches[hope.index()].push(Watch { clause, shortcut: first });
                    length -= 1;
                    list[at] = list[length];
                    continue;
                }
                None if is_set[(!first).index()] => {
                    result = Err((first, Reason::Clause(clause)));
                    break;
                }
                None => self.set(first, Reason::Clause(clause)),
            }
            at += 1;
        }
        watches.truncate(length);
        result
    }

    /// Keeps the `most` learned clauses of the lowest rank, and of equals the latest. No guess may stand.
    pub fn forget(&mut self, most: usize) {
        let (literals, mut long) = (std::mem::take(&mut self.literals), std::mem::take(&mut self.long));
        long.reverse();
        long.sort_by_key(|&(_, rank)| rank);
        long.truncate(long.partition_point(|&(_, rank)| rank == 0) + most);
        long.sort_by_key(|&(clause, _)| clause.start);
        self.watches.iter_mut().for_each(Vec::clear);
        let mut open = Vec::new();
        for (clause, rank) in long {
            let clause = &literals[clause.range()];
            if !clause.iter().any(|&literal| self.is_true(literal)) {
                open.clear();
                open.extend(clause.iter().filter(|&&literal| self.is_open(literal)));
                self.file(&open, rank);
            }
        }
    }
}

//! The checker's own reading of the rules as they are drawn. It uses nothing that they compile to.

use sudoku_calc::grid::{Cell, CellSet, Grid, Size};
use sudoku_calc::rules::*;

/// The cells that hold every digit once.
pub fn houses(draft: &Draft) -> Vec<CellSet> {
    let (size, n) = (draft.size, draft.size.side());
    let those =
        |test: &dyn Fn(usize, usize) -> bool| size.cells().filter(|cell| test(cell.row(), cell.column())).collect();
    let mut houses: Vec<CellSet> = (0..n).flat_map(|i| [those(&|r, _| r == i), those(&|_, c| c == i)]).collect();
    let shape = if let Regions::Boxes(shape) = draft.regions { Some(shape) } else { size.usual_boxes() };
    let (h, w) = shape.map_or((n, n), |shape| (shape.rows, shape.columns));
    match &draft.regions {
        Regions::None => {}
        Regions::Boxes(_) => houses.extend((0..n).map(|i| those(&|r, c| r / h * h + c / w == i))),
        Regions::Jigsaw(regions) => houses.extend(regions),
    }
    for rule in &draft.extra {
        match rule {
            Rule::Diagonal(Diagonal::Falling) => houses.push(those(&|r, c| r == c)),
            Rule::Diagonal(Diagonal::Rising) => houses.push(those(&|r, c| r + c == n - 1)),
            Rule::ExtraRegion(region) => houses.push(region.0),
            Rule::DisjointGroups(_) => houses.extend((0..n).map(|i| those(&|r, c| r % h * w + c % w == i))),
            Rule::Windoku(_) => {
                let (h, w) = size.usual_boxes().map(|shape| (shape.rows, shape.columns)).unwrap();
                let inner =
                    |r: usize, c: usize| !r.is_multiple_of(h + 1) && !c.is_multiple_of(w + 1) && r < n - 1 && c < n - 1;
                let window = |i: usize| those(&|r, c| inner(r, c) && (r / (h + 1), c / (w + 1)) == (i / n, i % n));
                houses.extend((0..n * n).map(window).filter(|cells: &CellSet| cells.len() == n));
            }
            _ => {}
        }
    }
    houses
}

/// Whether `rule` makes two cells differ, other than through a house.
pub fn parts(rule: &Rule, a: Cell, b: Cell) -> bool {
    let (rows, columns) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
    match rule {
        Rule::Chess(Chess::AntiKnight) => rows * columns == 2,
        Rule::Chess(Chess::AntiKing) => rows * columns == 1,
        Rule::Cage(_) | Rule::Renban(_) | Rule::Thermometer(Thermometer { is_slow: false, .. }) => {
            a != b && rule.cells().contains(a) && rule.cells().contains(b)
        }
        _ => false,
    }
}

/// The least and the most that some cells can add up to, going by the digits that they have so far.
pub fn range(cells: impl IntoIterator<Item = Cell>, grid: &Grid) -> (i32, i32) {
    let ends =
        |cell| grid.get(cell).map_or((1, grid.size().side() as i32), |digit| (digit.get().into(), digit.get().into()));
    cells.into_iter().map(ends).fold((0, 0), |sum, (low, high)| (sum.0 + low, sum.1 + high))
}

pub fn meet(one: (i32, i32), other: (i32, i32)) -> bool {
    one.0 <= other.1 && other.0 <= one.1
}

fn ray(size: Size, place: Outside, (down, right): (i32, i32)) -> Vec<Cell> {
    let at = |start: u8, step: i32| usize::try_from(i32::from(start) - 1 + step).ok();
    (1..=size.side() as i32).filter_map(|k| size.cell(at(place.row, k * down)?, at(place.column, k * right)?)).collect()
}

fn beside(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter_map(move |(down, right)| size.offset(cell, down, right))
}

/// False only if no digits in the blanks of `grid` can make it keep `rule`. It is exact once the cells are filled.
pub fn may_keep(rule: &Rule, draft: &Draft, grid: &Grid) -> bool {
    may_keep_within(rule, draft, grid, &|cells| range(cells.iter().copied(), grid))
}

/// The same, where `sum` gives the least and the most that some cells can add up to.
pub fn may_keep_within(rule: &Rule, draft: &Draft, grid: &Grid, sum: &dyn Fn(&[Cell]) -> (i32, i32)) -> bool {
    let (size, n) = (draft.size, draft.size.side() as i32);
    let value = |cell: Cell| grid.get(cell).map(|digit| i32::from(digit.get()));
    let both =
        |a: Cell, b: Cell, test: &dyn Fn(i32, i32) -> bool| value(a).zip(value(b)).is_none_or(|(a, b)| test(a, b));
    let along = |line: &[Cell], apart: usize, test: &dyn Fn(i32, i32) -> bool| {
        line.iter().zip(line.iter().skip(apart)).all(|(&a, &b)| both(a, b, test))
    };
    let makes = |cells: CellSet, total: u16| meet(sum(&Vec::from_iter(cells)), (total.into(), total.into()));
    let take_turns = |line: &[Cell], period: usize, class: &dyn Fn(i32) -> i32| {
        (1..=period).all(|apart| along(line, apart, &|a, b| (class(a) == class(b)) == (apart == period)))
    };
    let ends = |line: &[Cell], test: &dyn Fn(i32, i32, i32) -> bool| {
        let mut inner = line[1..line.len() - 1].iter().filter_map(|&cell| value(cell));
        value(line[0])
            .zip(value(line[line.len() - 1]))
            .is_none_or(|(a, b)| inner.all(|own| test(a.min(b), a.max(b), own)))
    };
    let seen_from = |place: Outside| [(0, 1), (0, -1), (1, 0), (-1, 0)].map(|way| ray(size, place, way)).concat();
    match rule {
        Rule::Cage(cage) => cage.sum.is_none_or(|total| makes(cage.cells, total)),
        Rule::SumCage(cage) => makes(cage.cells, cage.sum),
        Rule::Xv(mark) => makes(rule.cells(), if mark.is_x { 10 } else { 5 }),
        Rule::LittleKiller(clue) => {
            let down = if matches!(clue.slant, Slant::DownLeft | Slant::DownRight) { 1 } else { -1 };
            let right = if matches!(clue.slant, Slant::UpRight | Slant::DownRight) { 1 } else { -1 };
            makes(ray(size, clue.place, (down, right)).into_iter().collect(), clue.sum)
        }
        Rule::Arrow(arrow) => {
            let digit = |number: (i32, i32), cell| (10 * number.0 + sum(&[cell]).0, 10 * number.1 + sum(&[cell]).1);
            meet(sum(&arrow.shaft), arrow.bulb.iter().fold((0, 0), digit))
        }
        Rule::DoubleArrow(DoubleArrow(line)) => {
            meet(sum(&line[1..line.len() - 1]), sum(&[line[0], line[line.len() - 1]]))
        }
        Rule::Zipper(Zipper(line)) => {
            let pair = |i: usize| range(CellSet::from_iter([line[i], line[line.len() - 1 - i]]), grid);
            (0..line.len()).all(|i| meet(pair(i), pair(line.len() / 2)))
        }
        Rule::RegionSum(RegionSum(line)) => {
            let is_loop = line.len() > 1 && line[0] == line[line.len() - 1];
            let together = |&a: &Cell, &b: &Cell| draft.region_at(a) == draft.region_at(b);
            let mut stretches = Vec::from_iter(line[usize::from(is_loop)..].chunk_by(together).map(<[Cell]>::to_vec));
            if is_loop && stretches.len() > 1 && together(&line[0], &line[1]) {
                let last = stretches.pop().unwrap();
                stretches[0].extend(last);
            }
            stretches.iter().all(|one| stretches.iter().all(|other| meet(sum(one), sum(other))))
        }
        Rule::Thermometer(line) => along(&line.cells, 1, &|a, b| a < b || (line.is_slow && a == b)),
        Rule::Whisper(line) => along(&line.cells, 1, &|a, b| (a - b).abs() >= line.difference.into()),
        Rule::GreaterThan(sign) => along(&sign.0, 1, &|a, b| a > b),
        Rule::Dot(Dot { colour, number, cells }) => along(cells, 1, &|a, b| match (colour, i32::from(*number)) {
            (DotColour::White, k) => (a - b).abs() == k,
            (DotColour::Black, k) => a == k * b || b == k * a,
        }),
        Rule::Palindrome(Palindrome(line)) => {
            line.iter().zip(line.iter().rev()).all(|(&a, &b)| both(a, b, &|a, b| a == b))
        }
        Rule::Clones(clones) => clones.cells.iter().zip(&clones.copies).all(|(&a, &b)| both(a, b, &|a, b| a == b)),
        Rule::Entropic(line) => {
            let lows = (f64::from(n) / 3.0).round() as i32;
            take_turns(&line.0, 3, &|own| if own <= lows { -1 } else { i32::from(n + 1 - own <= lows) })
        }
        Rule::Modular(line) => take_turns(&line.cells, line.modulus.into(), &|own| own % i32::from(line.modulus)),
        Rule::Renban(_) => {
            let values = || rule.cells().iter().filter_map(value);
            values().max().zip(values().min()).is_none_or(|(high, low)| high - low < rule.cells().len() as i32)
        }
        Rule::Between(line) => ends(&line.0, &|low, high, own| low < own && own < high),
        Rule::Lockout(line) => {
            along(&line.cells, line.cells.len() - 1, &|a, b| (a - b).abs() >= line.difference.into())
                && ends(&line.cells, &|low, high, own| own < low || own > high)
        }
        Rule::Fortress(own) => beside(size, own.cell).all(|cell| {
            draft.extra.contains(&Fortress { cell, ..*own }.into())
                || both(own.cell, cell, &|a, b| a != b && (a > b) == own.is_maximum)
        }),
        Rule::Negative(ban) => grid.filled().iter().all(|a| {
            beside(size, a).all(|b| {
                let is_marked = |is_mark: fn(&Rule) -> bool| {
                    draft.extra.iter().any(|mark| is_mark(mark) && mark.cells() == CellSet::from_iter([a, b]))
                };
                both(a, b, &|a, b| match ban {
                    Negative::NonConsecutive => (a - b).abs() != 1,
                    Negative::WhiteDot => (a - b).abs() != 1 || is_marked(|mark| matches!(mark, Rule::Dot(_))),
                    Negative::BlackDot => a != 2 * b || is_marked(|mark| matches!(mark, Rule::Dot(_))),
                    Negative::Xv => ![5, 10].contains(&(a + b)) || is_marked(|mark| matches!(mark, Rule::Xv(_))),
                })
            })
        }),
        Rule::Parity(parity) => value(parity.cell).is_none_or(|own| own % 2 == i32::from(parity.is_odd)),
        Rule::GivenCandidates(given) => grid.get(given.cell).is_none_or(|digit| given.digits.contains(digit)),
        Rule::Quadruple(quadruple) => {
            let mut missing = quadruple.digits.clone();
            for digit in rule.cells().iter().filter_map(|cell| grid.get(cell)) {
                missing.iter().position(|&own| own == digit).map(|at| missing.remove(at));
            }
            missing.len() <= (rule.cells() - grid.filled()).len()
        }
        Rule::Indexing(Indexing { cell, index }) => {
            let (line, own) = if *index == Index::Column {
                (size.row(cell.row()), cell.column())
            } else {
                (size.column(cell.column()), cell.row())
            };
            line.iter().zip(1..).all(|(other, place)| both(*cell, other, &|a, b| (a == place) == (b == own as i32 + 1)))
        }
        Rule::Sandwich(clue) => {
            let line = seen_from(clue.place);
            let crusts =
                Vec::from_iter((0..line.len()).filter(|&at| value(line[at]).is_some_and(|own| own == 1 || own == n)));
            crusts.len() != 2 || makes(line[crusts[0] + 1..crusts[1]].iter().copied().collect(), clue.sum)
        }
        Rule::XSum(clue) => {
            let line = seen_from(clue.place);
            value(line[0]).is_none_or(|count| makes(line[..count as usize].iter().copied().collect(), clue.sum))
        }
        Rule::Skyscraper(clue) => {
            let line = Vec::from_iter(seen_from(clue.place).into_iter().map_while(value));
            let seen = (0..line.len()).filter(|&at| line[..at].iter().all(|&before| before < line[at])).count();
            (seen..=seen + (n - line.iter().max().unwrap_or(&0)) as usize).contains(&clue.count.into())
        }
        Rule::Diagonal(_) | Rule::Windoku(_) | Rule::ExtraRegion(_) | Rule::Chess(_) | Rule::DisjointGroups(_) => true,
        other => panic!("the checker does not know {other:?}"),
    }
}

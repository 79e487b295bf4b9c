//! What each rule means for a full grid, in plain arithmetic that shares nothing with the compiled rules.

use sudoku_calc::grid::Cell;
use sudoku_calc::rules::*;

/// A row and a column, counted from 0.
type At = (i32, i32);

fn at(cell: Cell) -> At {
    (cell.row() as i32, cell.column() as i32)
}

fn all_differ(values: &[i32]) -> bool {
    (0..values.len()).all(|i| !values[..i].contains(&values[i]))
}

fn sum(values: &[i32]) -> i32 {
    values.iter().sum()
}

/// Whether the digits, in reading order, keep `rule`. Rules that only say that some cells differ are left to the caller.
pub fn keeps(rule: &Rule, draft: &Draft, digits: &[usize]) -> bool {
    let n = draft.size.side() as i32;
    let get = |(r, c): At| ((0..n).contains(&r) && (0..n).contains(&c)).then(|| digits[(r * n + c) as usize] as i32);
    let one = |cell: Cell| get(at(cell)).unwrap();
    let of = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| one(cell)));
    let everywhere = || (0..n).flat_map(|r| (0..n).map(move |c| (r, c)));
    let ray = |place: Outside, (dr, dc): At| {
        let (r, c) = (i32::from(place.row) - 1, i32::from(place.column) - 1);
        Vec::from_iter((1..=n).filter_map(|k| get((r + k * dr, c + k * dc))))
    };
    let seen_from = |place: Outside| [(0, 1), (0, -1), (1, 0), (-1, 0)].map(|way| ray(place, way)).concat();
    let no_move_repeats =
        |moves: &[At]| everywhere().all(|(r, c)| moves.iter().all(|&(dr, dc)| get((r + dr, c + dc)) != get((r, c))));
    let take_turns = |values: Vec<i32>, period: usize, class: &dyn Fn(i32) -> i32| {
        let classes = Vec::from_iter(values.into_iter().map(class));
        classes.windows(period.min(classes.len())).all(all_differ)
    };
    match rule {
        Rule::Diagonal(_) | Rule::Windoku(_) | Rule::ExtraRegion(_) | Rule::Cage(_) => true,
        Rule::SumCage(cage) => cage.cells.iter().map(one).sum::<i32>() == i32::from(cage.sum),
        Rule::Thermometer(line) => of(&line.cells).windows(2).all(|w| w[0] < w[1] || (line.is_slow && w[0] == w[1])),
        Rule::Arrow(arrow) => {
            let bulb = Vec::from_iter(arrow.bulb.iter().map(one));
            let number = String::from_iter(bulb.iter().map(i32::to_string));
            bulb[1..].iter().all(|&value| value < 10) && number == sum(&of(&arrow.shaft)).to_string()
        }
        Rule::Dot(Dot { colour, number, cells }) => match (colour, cells.map(one), i32::from(*number)) {
            (DotColour::White, [a, b], k) => a - b == k || b - a == k,
            (DotColour::Black, [a, b], k) => a == k * b || b == k * a,
        },
        Rule::Xv(mark) => sum(&of(&mark.cells)) == if mark.is_x { 10 } else { 5 },
        Rule::Negative(ban) => {
            everywhere().flat_map(|(r, c)| [[(r, c), (r + 1, c)], [(r, c), (r, c + 1)]]).all(|edge| {
                let [Some(a), Some(b)] = edge.map(get) else { return true };
                let is_here = |cells: [Cell; 2]| cells.iter().all(|&cell| edge.contains(&at(cell)));
                let has_dot = draft.extra.iter().any(|rule| matches!(rule, Rule::Dot(dot) if is_here(dot.cells)));
                let has_xv = draft.extra.iter().any(|rule| matches!(rule, Rule::Xv(mark) if is_here(mark.cells)));
                match ban {
                    Negative::NonConsecutive => (a - b).abs() != 1,
                    Negative::WhiteDot => has_dot || (a - b).abs() != 1,
                    Negative::BlackDot => has_dot || (a != 2 * b && b != 2 * a),
                    Negative::Xv => has_xv || ![5, 10].contains(&(a + b)),
                }
            })
        }
        Rule::GreaterThan(sign) => one(sign.0[0]) > one(sign.0[1]),
        Rule::Fortress(own) => {
            let ((r, c), sign) = (at(own.cell), if own.is_maximum { 1 } else { -1 });
            [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)].into_iter().all(|next| {
                let is_alike = |rule: &Rule| matches!(rule, Rule::Fortress(f) if f.is_maximum == own.is_maximum && at(f.cell) == next);
                draft.extra.iter().any(is_alike) || get(next).is_none_or(|value| sign * (one(own.cell) - value) > 0)
            })
        }
        Rule::Parity(parity) => one(parity.cell) % 2 == i32::from(parity.is_odd),
        Rule::GivenCandidates(given) => given.digits.iter().any(|digit| i32::from(digit.get()) == one(given.cell)),
        Rule::Quadruple(quadruple) => {
            let (r, c) = at(quadruple.corner);
            let mut around = Vec::from([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)].map(get));
            quadruple.digits.iter().all(|digit| {
                around.iter().position(|&value| value == Some(digit.get().into())).map(|i| around.remove(i)).is_some()
            })
        }
        Rule::Clones(clones) => of(&clones.cells) == of(&clones.copies),
        Rule::Whisper(line) => of(&line.cells).windows(2).all(|w| (w[0] - w[1]).abs() >= line.difference.into()),
        Rule::Renban(_) => {
            let mut values = Vec::from_iter(rule.cells().iter().map(one));
            values.sort_unstable();
            values.windows(2).all(|w| w[0] + 1 == w[1])
        }
        Rule::Palindrome(line) => of(&line.0).iter().eq(of(&line.0).iter().rev()),
        Rule::Between(line) => {
            let [a, ref inner @ .., b] = of(&line.0)[..] else { unreachable!() };
            inner.iter().all(|&value| a.min(b) < value && value < a.max(b))
        }
        Rule::Lockout(line) => {
            let [a, ref inner @ .., b] = of(&line.cells)[..] else { unreachable!() };
            (a - b).abs() >= line.difference.into() && inner.iter().all(|&value| value < a.min(b) || value > a.max(b))
        }
        Rule::DoubleArrow(line) => {
            let [a, ref inner @ .., b] = of(&line.0)[..] else { unreachable!() };
            a + b == sum(inner)
        }
        Rule::RegionSum(RegionSum(cells)) => {
            let is_loop = cells.len() > 1 && cells[0] == cells[cells.len() - 1];
            let mut sums: Vec<(Option<usize>, i32)> = Vec::new();
            for &cell in &cells[usize::from(is_loop)..] {
                match sums.last_mut() {
                    Some((region, total)) if *region == draft.region_at(cell) => *total += one(cell),
                    _ => sums.push((draft.region_at(cell), one(cell))),
                }
            }
            if is_loop && sums.len() > 1 && sums[0].0 == sums[sums.len() - 1].0 {
                sums[0].1 += sums.pop().unwrap().1;
            }
            sums.iter().all(|stretch| stretch.1 == sums[0].1)
        }
        Rule::Entropic(line) => {
            let lows = (f64::from(n) / 3.0).round() as i32;
            take_turns(of(&line.0), 3, &|value| if value <= lows { -1 } else { i32::from(n + 1 - value <= lows) })
        }
        Rule::Modular(line) => {
            take_turns(of(&line.cells), line.modulus.into(), &|value| value % i32::from(line.modulus))
        }
        Rule::Zipper(line) => {
            let (values, last) = (of(&line.0), line.0.len() - 1);
            let sum_at = |i: usize| if 2 * i == last { values[i] } else { values[i] + values[last - i] };
            (0..=last).all(|i| sum_at(i) == sum_at(0))
        }
        Rule::LittleKiller(clue) => {
            let down = if matches!(clue.slant, Slant::DownLeft | Slant::DownRight) { 1 } else { -1 };
            let right = if matches!(clue.slant, Slant::UpRight | Slant::DownRight) { 1 } else { -1 };
            sum(&ray(clue.place, (down, right))) == i32::from(clue.sum)
        }
        Rule::Sandwich(clue) => {
            let filling = seen_from(clue.place).split(|&value| value == 1 || value == n).nth(1).map(sum);
            filling == Some(clue.sum.into())
        }
        Rule::XSum(clue) => sum(&seen_from(clue.place)[..seen_from(clue.place)[0] as usize]) == i32::from(clue.sum),
        Rule::Skyscraper(clue) => {
            let line = seen_from(clue.place);
            (0..line.len()).filter(|&i| line[..i].iter().all(|&before| before < line[i])).count()
                == usize::from(clue.count)
        }
        Rule::Indexing(Indexing { cell, index }) => match (index, at(*cell), one(*cell)) {
            (Index::Column, (r, c), value) => get((r, value - 1)) == Some(c + 1),
            (Index::Row, (r, c), value) => get((value - 1, c)) == Some(r + 1),
        },
        Rule::Chess(Chess::AntiKnight) => no_move_repeats(&[(1, 2), (2, 1), (-1, 2), (-2, 1)]),
        Rule::Chess(Chess::AntiKing) => no_move_repeats(&[(1, 1), (-1, 1)]),
        Rule::DisjointGroups(_) => {
            let shape =
                if let Regions::Boxes(shape) = draft.regions { shape } else { draft.size.usual_boxes().unwrap() };
            let moves = everywhere().flat_map(|(r, c)| [(r, c), (r, -c)]).filter(|&way| way != (0, 0));
            no_move_repeats(&Vec::from_iter(moves.map(|(r, c)| (r * shape.rows as i32, c * shape.columns as i32))))
        }
        other => panic!("the meaning of {other:?} is not written down"),
    }
}

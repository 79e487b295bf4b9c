//! Reading one value in brackets, of any length, in bounded memory.
//!
//! A value is parsed whole if it is short. A longer one is a collection: we step inside its brackets and
//! parse each member in the same way.

use super::{json, search, variants};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::layout::Layout;
use crate::format::node::{self, Content, Field, Node, ParseError};
use crate::format::programs::table;
use crate::format::queue::{RecordQueue, clues_of, is_full};
use crate::format::record::Item;
use crate::format::rule::Rule;
use crate::format::typed::Literal;
use crate::format::{limits, own};
use crate::text::message;

/// The longest value that is parsed whole. One game, indented and with all its marks, takes up to 40 kB.
const WHOLE: usize = 128 * 1024;

/// A collection's members are searched so many at a time, so that a damaged one stands out among the others.
const BATCH: usize = 100;

/// The most bytes of members that wait to be searched.
const MOST_WAITING: usize = 2 * limits::MEGABYTE;

pub(in crate::format) enum Step {
    NeedsMore,
    /// So many bytes were read, and the value goes on.
    Consumed(usize),
    /// So many bytes were read, and they end the value.
    Closed(usize),
}

#[derive(Default)]
pub(in crate::format) struct ValueReader {
    /// The collections that we are inside of, the outermost first.
    open: Vec<Collection>,
    /// Parsing is not tried again before so many bytes are at hand.
    retry_at: usize,
}

struct Collection {
    key: String,
    line: u64,
    closing_bracket: char,
    /// The members that have not been searched yet.
    waiting: Vec<Field>,
    waiting_bytes: usize,
    /// Whether grids have been yielded from it.
    has_yielded: bool,
    /// The extra rules that its fields have named so far.
    rules: Vec<Rule>,
}

impl ValueReader {
    /// Reads the next member from `rest`, which starts on `line` and may be the `last` of the input.
    pub(in crate::format) fn step(
        &mut self,
        rest: &[u8],
        line: u64,
        last: bool,
        queue: &mut RecordQueue,
    ) -> Result<Step, ReadError> {
        if rest.len() < self.retry_at && !last {
            return Ok(Step::NeedsMore);
        }
        let fault = match self.read_member(rest, line, last, queue) {
            Ok(step) => return step,
            Err(ParseError::Incomplete) if !last && rest.len() <= limits::LINE => return Ok(Step::NeedsMore),
            Err(ParseError::Incomplete) if !last => ReadError::line_too_long(line),
            Err(ParseError::Incomplete) => {
                let line = self.open.first().map_or(line, |outermost| outermost.line);
                ReadError::fatal(ReadErrorKind::Damaged, Some(line), message!("format-unclosed", line = line))
            }
            Err(ParseError::Malformed(line)) => ReadError::malformed(line),
            Err(ParseError::TooDeep(line)) => ReadError::too_deep(line),
        };
        // The elements of a list stand whatever was to follow. An object may have lost a field that matters.
        for depth in 0..self.open.len() {
            if !self.open[depth].is_object() {
                self.search(depth, usize::MAX, queue);
            }
        }
        Err(fault)
    }

    fn read_member(
        &mut self,
        rest: &[u8],
        line: u64,
        last: bool,
        queue: &mut RecordQueue,
    ) -> Result<Result<Step, ReadError>, ParseError> {
        let mut literal = Literal::new(rest, line);
        let mut key = String::new();
        if let Some(collection) = self.open.last() {
            let skipped = literal.skip_separators();
            if literal.offset() > 0 {
                return Ok(Ok(Step::Consumed(literal.offset())));
            }
            skipped?;
            if literal.close(collection.closing_bracket)? {
                self.close(queue);
                return Ok(Ok(self.step_of(literal.offset())));
            }
            key = literal.key()?.unwrap_or_default();
        }
        let (start, line, depth) = (literal.offset(), literal.line(), self.open.len());
        let Some(closing_bracket) = literal.open(depth)? else {
            let node = literal.value(depth)?;
            self.take(key, node, literal.offset(), queue);
            return Ok(Ok(self.step_of(literal.offset())));
        };
        let whole_save = if depth == 0 { table::needs_whole(&rest[..rest.len().min(WHOLE)]) } else { None };
        let most = if whole_save.is_some() { limits::JSON_SAVE } else { WHOLE };
        let window = &rest[start..rest.len().min(start + most)];
        let parsed = json::parse(window, line, depth).or_else(|error| {
            let ParseError::Malformed(_) = error else { return Err(error) };
            queue.note_extra();
            let mut literal = Literal::new(window, line);
            Ok((literal.value(depth)?, literal.offset()))
        });
        match (parsed, whole_save) {
            (Ok((node, length)), _) => {
                self.take(key, node, length, queue);
                Ok(Ok(self.step_of(start + length)))
            }
            (Err(ParseError::Incomplete), Some(program)) if window.len() == most => {
                Ok(Err(ReadError::document_too_large(program, most)))
            }
            (Err(ParseError::Incomplete), Some(_)) if !last => {
                self.retry_at = if rest.len() < WHOLE { 0 } else { most.min(2 * rest.len()) };
                Ok(Ok(Step::NeedsMore))
            }
            // Text that is cut off is entered as far as its first list, whose whole elements still stand.
            (Err(ParseError::Incomplete), None) if window.len() == most || last && (depth == 0 || !key.is_empty()) => {
                // What the outer collection holds so far comes before the members of this one.
                if depth > 0 && window.len() == most {
                    self.search(depth - 1, usize::MAX, queue);
                }
                queue.note_extra();
                let (waiting, rules) = (Vec::new(), Vec::new());
                self.open.push(Collection {
                    key,
                    line,
                    closing_bracket,
                    waiting,
                    waiting_bytes: 0,
                    has_yielded: false,
                    rules,
                });
                Ok(Ok(Step::Consumed(literal.offset())))
            }
            (Err(error), _) => Err(error),
        }
    }

    fn step_of(&self, length: usize) -> Step {
        if self.open.is_empty() { Step::Closed(length) } else { Step::Consumed(length) }
    }

    fn take(&mut self, key: String, node: Node, length: usize, queue: &mut RecordQueue) {
        if let [file, list] = self.open.as_slice()
            && list.key == own::COLLECTION
            && is_own_record(file, &node)
        {
            let version = node::find(&file.waiting, "version").filter(|_| own::is_own(&file.waiting));
            let checked = version.map_or(Ok(()), |version| own::check_version(Some(version)));
            self.search(1, usize::MAX, queue);
            return queue.add(checked.and_then(|()| own::record(&node)));
        }
        let Some(collection) = self.open.last_mut() else { return read_whole(&node, queue) };
        collection.waiting.push((key, node));
        collection.waiting_bytes += length;
        let (is_long, is_large) = (collection.waiting.len() >= 2 * BATCH, collection.waiting_bytes > MOST_WAITING);
        if is_long || is_large {
            self.search(self.open.len() - 1, if is_large { usize::MAX } else { BATCH }, queue);
        }
    }

    fn close(&mut self, queue: &mut RecordQueue) {
        if let [file] = self.open.as_mut_slice()
            && own::is_own(&file.waiting)
        {
            read_whole(&Node::of_members(std::mem::take(&mut file.waiting), file.line), queue);
            return self.open.clear();
        }
        let depth = self.open.len() - 1;
        let (had_yielded, known) = (self.open[depth].has_yielded, self.open[depth].rules.len());
        self.search(depth, usize::MAX, queue);
        let Some(collection) = self.open.pop() else { return };
        // The rules came after the puzzles that they are for.
        if had_yielded && known == 0 && !collection.rules.is_empty() {
            queue.add(Err(ReadError::variant(collection.line, &collection.rules, None).into_fatal()));
        }
        if let Some(outer) = self.open.last_mut() {
            outer.has_yielded |= collection.has_yielded;
            if !collection.key.is_empty() {
                outer
                    .waiting
                    .push((collection.key, Node { line: collection.line, content: Content::List(Vec::new()) }));
            }
        }
    }

    /// Yields the games among the first `count` members that wait in the collection at `depth`.
    fn search(&mut self, depth: usize, count: usize, queue: &mut RecordQueue) {
        let collection = &mut self.open[depth];
        // The fields of our own file are needed together, at its end.
        if collection.waiting.is_empty()
            || depth == 0 && own::is_own(&collection.waiting) && collection.waiting_bytes <= MOST_WAITING
        {
            return;
        }
        let is_version = |(key, _): &Field| key == "version";
        let members: Vec<Field> = collection.waiting.drain(..count.min(collection.waiting.len())).collect();
        collection.waiting.extend(members.iter().find(|field| is_version(field) && field.1.word().is_some()).cloned());
        collection.waiting_bytes = 0;
        if collection.rules.is_empty() {
            collection.rules = variants::rules_in(&members);
        }
        let node = Node::of_members(members, collection.line);
        let items = match &node.content {
            Content::List(elements) => search::in_collection(elements, queue),
            _ => search::in_node("", &node, queue),
        };
        collection.has_yielded |= !items.is_empty();
        let outer = &self.open[..=depth];
        let rules: Vec<Rule> = outer.iter().flat_map(|collection| collection.rules.clone()).collect();
        let follows_puzzles = outer[..depth].iter().any(|collection| collection.has_yielded);
        let are_solutions = follows_puzzles && outer.iter().any(|collection| search::holds_solutions(&collection.key));
        for item in items {
            match item {
                _ if are_solutions && clues_of(&item).is_some_and(|grid| is_full(&grid)) => queue.skip_grid(),
                item => queue.add_unless_solution(variants::refuse_if_any(item, &rules)),
            }
        }
    }
}

impl Collection {
    fn is_object(&self) -> bool {
        self.waiting.iter().any(|(key, _)| !key.is_empty())
    }
}

/// Whether `node` is a puzzle of one of our collections. If the keys were reordered, `format` may be yet to come.
fn is_own_record(file: &Collection, node: &Node) -> bool {
    let has_work = || ["entries", "marks", "pencil", "colours", "solution"].iter().any(|key| node.get(key).is_some());
    own::is_own(&file.waiting) || has_work() && own::has_only_known_fields(node) && own::record(node).is_ok()
}

fn read_whole(node: &Node, queue: &mut RecordQueue) {
    let is_own = own::is_own(node.fields());
    queue.note_extra_if(!is_own || !own::has_only_known_fields(node));
    queue.note_layout(Layout::Json);
    let add: fn(&mut RecordQueue, Item) = if is_own { RecordQueue::add } else { RecordQueue::add_unless_solution };
    for item in search::in_node("", node, queue) {
        add(queue, item);
    }
}

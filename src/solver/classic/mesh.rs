//! Dancing links: the doubly linked mesh under `cell-links` and `dlx`.
//!
//! A node that is unlinked keeps its own links, so that undoing the steps in reverse puts it back.

use std::iter;

use crate::grid::{Cell, Digit};

/// A node's position. The column headers come first, then the root, then the rows' nodes.
pub type Link = usize;

#[derive(Clone, Copy)]
struct Node {
    left: u16,
    right: u16,
    up: u16,
    down: u16,
    column: u16,
    /// What choosing the node's row means. Unused in a header.
    choice: (Cell, Digit),
}

/// A sparse matrix with one row for each cell and digit.
#[derive(Clone)]
pub struct Mesh {
    nodes: Vec<Node>,
    /// How many rows each column has left.
    sizes: Vec<u8>,
    root: Link,
}

impl Mesh {
    /// A mesh of `columns` columns, of which the first `listed` hang in the header list. The row of a cell and
    /// digit has its nodes in the columns that `row` gives.
    pub fn new<const N: usize>(columns: usize, listed: usize, row: impl Fn(Cell, Digit) -> [usize; N]) -> Self {
        let alone = |link: u16, choice| Node { left: link, right: link, up: link, down: link, column: link, choice };
        let nodes = (0..=columns as u16).map(|link| alone(link, (Cell::FIRST, Digit::at(0)))).collect();
        let mut mesh = Self { nodes, sizes: vec![0; columns], root: columns };
        (0..listed).for_each(|header| mesh.link_left_of(columns, header));
        for (cell, digit) in Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit))) {
            let first = mesh.nodes.len();
            for column in row(cell, digit) {
                let link = mesh.nodes.len();
                let (up, header) = (mesh.nodes[column].up, column as u16);
                mesh.nodes.push(Node { up, down: header, column: header, ..alone(link as u16, (cell, digit)) });
                mesh.link_in_column(link);
                mesh.link_left_of(first, link);
            }
        }
        mesh
    }

    /// The columns that are still in the header list.
    pub fn open_columns(&self) -> impl Iterator<Item = Link> {
        iter::successors(Some(self.right(self.root)), |&link| Some(self.right(link)))
            .take_while(|&link| link != self.root)
    }

    pub fn size(&self, column: Link) -> u8 {
        self.sizes[column]
    }

    pub fn choice(&self, link: Link) -> (Cell, Digit) {
        self.nodes[link].choice
    }

    pub fn down(&self, link: Link) -> Link {
        self.nodes[link].down.into()
    }

    /// Takes a column out of the header list, and its rows out of every other column.
    pub fn remove(&mut self, column: Link) {
        let Node { left, right, .. } = self.nodes[column];
        self.nodes[usize::from(left)].right = right;
        self.nodes[usize::from(right)].left = left;
        self.around(column, Self::down, |mesh, row| mesh.around(row, Self::right, Self::unlink_from_column));
    }

    /// Undoes [`Mesh::remove`].
    pub fn resume(&mut self, column: Link) {
        self.around(column, Self::up, |mesh, row| mesh.around(row, Self::left, Self::link_in_column));
        self.link_in_row(column);
    }

    /// Removes the columns of the other nodes in the row of `link`.
    pub fn remove_others(&mut self, link: Link) {
        self.around(link, Self::right, |mesh, other| mesh.remove(mesh.nodes[other].column.into()));
    }

    /// Undoes [`Mesh::remove_others`].
    pub fn resume_others(&mut self, link: Link) {
        self.around(link, Self::left, |mesh, other| mesh.resume(mesh.nodes[other].column.into()));
    }

    fn up(&self, link: Link) -> Link {
        self.nodes[link].up.into()
    }

    fn left(&self, link: Link) -> Link {
        self.nodes[link].left.into()
    }

    fn right(&self, link: Link) -> Link {
        self.nodes[link].right.into()
    }

    /// Visits the other nodes of the ring through `start`.
    fn around(&mut self, start: Link, next: impl Fn(&Self, Link) -> Link, visit: impl Fn(&mut Self, Link)) {
        let mut link = next(self, start);
        while link != start {
            visit(self, link);
            link = next(self, link);
        }
    }

    fn link_left_of(&mut self, right: Link, link: Link) {
        self.nodes[link].left = self.nodes[right].left;
        self.nodes[link].right = right as u16;
        self.link_in_row(link);
    }

    fn link_in_row(&mut self, link: Link) {
        let Node { left, right, .. } = self.nodes[link];
        self.nodes[usize::from(left)].right = link as u16;
        self.nodes[usize::from(right)].left = link as u16;
    }

    fn link_in_column(&mut self, link: Link) {
        let Node { up, down, column, .. } = self.nodes[link];
        self.nodes[usize::from(up)].down = link as u16;
        self.nodes[usize::from(down)].up = link as u16;
        self.sizes[usize::from(column)] += 1;
    }

    fn unlink_from_column(&mut self, link: Link) {
        let Node { up, down, column, .. } = self.nodes[link];
        self.nodes[usize::from(up)].down = down;
        self.nodes[usize::from(down)].up = up;
        self.sizes[usize::from(column)] -= 1;
    }
}

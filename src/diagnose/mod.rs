//! Why a grid has no solution or several, and likely repairs.

mod chances;
mod lattice;

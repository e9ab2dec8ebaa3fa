wire! {
    /// A perfect move in an ending.
    #[non_exhaustive]
    pub struct EndingMove {
        /// The move. In a lost game it gives up the fewest seeds.
        pub r#move: String,
        /// Its pit.
        pub hole: u32,
        /// The mover's proved result: 1 for a win, 0 for a draw, or −1.
        pub value: i32,
    }
}

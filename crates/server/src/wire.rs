//! What the types that travel as JSON have in common.

/// Derives what every type on the wire needs.
macro_rules! wire {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "camelCase")]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $item
    )*};
}

pub(crate) use wire;

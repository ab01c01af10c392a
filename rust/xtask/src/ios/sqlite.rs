//! Checks that the library asks nothing of the system's SQLite that iOS 17's lacks.
//!
//! rusqlite expects a newer one. A missing function would stop the app from linking or, if it was
//! linked with a later SDK, from launching on an older phone.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

/// Each is in the iOS 17.0 SDK's `libsqlite3.tbd`, after `_sqlite3_`.
const REVIEWED: &str = "bind_blob bind_blob64 bind_double bind_int64 bind_null \
    bind_parameter_count bind_parameter_index bind_parameter_name bind_text bind_text64 \
    bind_zeroblob bind_zeroblob64 busy_handler busy_timeout changes changes64 clear_bindings close \
    column_blob column_bytes column_count column_decltype column_double column_int64 column_name \
    column_text column_type db_cacheflush db_config db_filename db_handle db_name db_readonly \
    errcode errmsg error_offset errstr exec expanded_sql extended_errcode extended_result_codes \
    file_control finalize free get_autocommit interrupt keyword_check last_insert_rowid libversion \
    libversion_number limit mutex_alloc mutex_free open_v2 prepare_v2 prepare_v3 reset sql step \
    stmt_busy stmt_readonly system_errno threadsafe total_changes total_changes64 txn_state \
    wal_checkpoint_v2";

/// These were not looked up in that file. SQLite has had them since 2007, and iOS apps call them.
const LONG_STANDING: &str = "blob_bytes blob_close blob_open blob_read";

/// Takes a static library, whose symbols' names lie between zero bytes. Link-time optimization has
/// left only those that are called.
pub fn check(library: &[u8]) -> Result<()> {
    let called: BTreeSet<_> = (library.split(|&byte| byte == 0))
        .filter_map(|name| name.strip_prefix(b"_sqlite3_"))
        .map(String::from_utf8_lossy)
        .collect();
    ensure!(!called.is_empty(), "the library's calls of SQLite were not found");
    let strangers: Vec<_> = (called.iter())
        .filter(|name| !REVIEWED.split(' ').chain(LONG_STANDING.split(' ')).any(|it| it == *name))
        .map(|name| format!("sqlite3_{name}"))
        .collect();
    ensure!(
        strangers.is_empty(),
        "the library calls {}: do without it on iOS or, if iOS 17's SQLite has it, list it in {}",
        strangers.join(", "),
        file!()
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_that_ios_17_lacks_is_named() {
        assert!(check(b"\0_malloc\0_sqlite3_step\0").is_ok());
        let refusal = check(b"\0_sqlite3_step\0_sqlite3_set_clientdata\0").unwrap_err().to_string();
        assert!(refusal.starts_with("the library calls sqlite3_set_clientdata:"), "{refusal}");
    }

    #[test]
    fn a_library_whose_symbols_cannot_be_found_does_not_pass() {
        assert!(check(b"\0_malloc\0").is_err());
    }
}

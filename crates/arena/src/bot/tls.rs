//! Whom a `wss://` connection trusts.

use std::io;
use std::sync::Arc;

use rustls::pki_types::{CertificateDer, ServerName, pem::PemObject};
use rustls::{CertificateError, ClientConfig, ClientConnection, RootCertStore};

use super::BotError;

/// The certificates that may vouch for a server. The default is the system's.
#[derive(Clone, Debug, Default)]
pub struct Trust(Option<RootCertStore>);

impl Trust {
    /// Only those in a PEM file. `None` if it has none, or a damaged one.
    pub fn from_pem(pem: &str) -> Option<Self> {
        let mut roots = RootCertStore::empty();
        for certificate in CertificateDer::pem_slice_iter(pem.as_bytes()) {
            roots.add(certificate.ok()?).ok()?;
        }
        (!roots.is_empty()).then_some(Self(Some(roots)))
    }

    pub(super) fn connection(&self, host: &str) -> io::Result<ClientConnection> {
        let roots = self.0.clone().unwrap_or_else(|| {
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
            roots
        });
        #[expect(
            deprecated,
            reason = "a game needs no post-quantum secrecy, and aws-lc is slow to build"
        )]
        let provider = rustls::crypto::ring::default_provider();
        let config = ClientConfig::builder_with_provider(Arc::new(provider))
            .with_safe_default_protocol_versions()
            .map_err(io::Error::other)?
            .with_root_certificates(roots);
        // An IPv6 address has brackets in a URL, and none in a certificate.
        let name = ServerName::try_from(host.trim_matches(['[', ']']).to_owned());
        let name = name.map_err(io::Error::other)?;
        ClientConnection::new(Arc::new(config.with_no_client_auth()), name)
            .map_err(io::Error::other)
    }
}

/// Why a TLS handshake failed.
pub(super) fn explain(error: io::Error) -> BotError {
    const WITHOUT_TLS: &str = "if the server has no TLS, use ws://";
    let cause = match error.get_ref().and_then(|it| it.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(cause)) => cause,
        Some(cause) => return BotError::Handshake(format!("TLS failed ({cause}); {WITHOUT_TLS}")),
        None => return io::Error::other(format!("{error}; {WITHOUT_TLS}")).into(),
    };
    let (cause, remedy) = match cause {
        // The second is what a trusted namesake of its issuer causes.
        CertificateError::UnknownIssuer | CertificateError::BadSignature => (
            "it has an unknown issuer".into(),
            "if the server is your own, give its certificate with --ca",
        ),
        // This cause has no name in rustls's own interface.
        _ if format!("{cause:?}").contains("CaUsedAsEndEntity") => (
            "it is an authority's".into(),
            "make one with basicConstraints=CA:FALSE, and give that with --ca",
        ),
        _ => (
            cause.to_string(),
            "it must be in date, and have the address's host in its subjectAltName",
        ),
    };
    BotError::Handshake(format!(
        "the server's certificate is refused: {cause}; {remedy}"
    ))
}

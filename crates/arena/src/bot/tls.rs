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
    let Some(cause) = error.get_ref().and_then(|it| it.downcast_ref()) else {
        return error.into();
    };
    BotError::Handshake(match cause {
        rustls::Error::InvalidCertificate(CertificateError::UnknownIssuer) => {
            "the server's certificate has an unknown issuer; if the server is your own, give the issuer's certificate with --ca".into()
        }
        // The cause has no name in rustls's own interface.
        rustls::Error::InvalidCertificate(cause) if format!("{cause:?}").contains("CaUsedAsEndEntity") => {
            "the server shows an authority's certificate as its own; make one with basicConstraints=CA:FALSE, and give that with --ca".into()
        }
        rustls::Error::InvalidCertificate(cause) => format!("the server's certificate is refused: {cause}"),
        cause => format!("TLS failed ({cause}); if the server has none, use ws://"),
    })
}

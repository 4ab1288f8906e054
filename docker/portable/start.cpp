// Runs before `main` in the portable programs. Their libraries were built for one distribution,
// and this points them at what any other has.

#include <nss.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

namespace {

/// A static program cannot safely load the modules that the machine's nsswitch.conf names, as they
/// were built for another C library. These two sources are built in.
void use_built_in_name_services() {
  __nss_configure_lookup("hosts", "files dns");
  __nss_configure_lookup("services", "files");
  __nss_configure_lookup("passwd", "files");
}

/// OpenSSL looks only where the distribution that built it keeps the trusted certificates.
void find_certificates() {
  for (const char* bundle : {
           "/etc/ssl/certs/ca-certificates.crt",                 // Debian, Ubuntu, Arch and Alpine.
           "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  // Fedora and Red Hat.
           "/etc/ssl/ca-bundle.pem",                             // SUSE.
           "/etc/ssl/cert.pem",
       }) {
    // A variable that is already set stays as it is.
    if (access(bundle, R_OK) == 0) setenv("SSL_CERT_FILE", bundle, 0);
  }
}

/// ncurses takes whole descriptions in its search path too, so a few common terminals work on a
/// machine that has no terminfo files.
void add_terminal_descriptions() {
  const char* const own = std::getenv("TERMINFO_DIRS");
  const std::string path = (own == nullptr ? "" : own + std::string(":")) +
                           "/etc/terminfo:/lib/terminfo:/usr/share/terminfo" CONNECTN_TERMINALS;
  setenv("TERMINFO_DIRS", path.c_str(), 1);
}

[[gnu::constructor]] void adapt_to_this_machine() {
  use_built_in_name_services();
  find_certificates();
  add_terminal_descriptions();
}

}  // namespace

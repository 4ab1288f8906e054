#include "tests/support/certificate.hpp"

#include <stdexcept>

#include "tests/support/process.hpp"

namespace connectn::test {

Certificate make_certificate(const TempFolder& folder, const std::string& subject) {
  Certificate made{folder.file("cert.pem"), folder.file("key.pem")};
  const Finished openssl =
      run_to_end({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test",
                  "-addext", "subjectAltName=" + subject, "-out", made.chain, "-keyout", made.key});
  if (openssl.status != 0) throw std::runtime_error(openssl.errors);
  return made;
}

}  // namespace connectn::test

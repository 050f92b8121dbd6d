// Protodeps writes the .proto files that our own import into a directory, so
// that buf needs no schema registry. It prints them from the descriptors in
// their Go packages.
package main

import (
	"log"
	"os"
	"path/filepath"
	"regexp"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"github.com/jhump/protoreflect/v2/protoprint"
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: protodeps DIRECTORY")
	}
	files := []protoreflect.FileDescriptor{
		validate.File_buf_validate_validate_proto,
		annotations.File_google_api_annotations_proto,
		annotations.File_google_api_http_proto,
		httpbody.File_google_api_httpbody_proto,
		errdetails.File_google_rpc_error_details_proto, // not imported, but clients need it to read errors
		status.File_google_rpc_status_proto,
	}
	if err := new(protoprint.Printer).PrintProtosToFileSystem(files, os.Args[1]); err != nil {
		log.Fatal(err)
	}
	if err := unrollRuleLists(filepath.Join(os.Args[1], validate.File_buf_validate_validate_proto.Path())); err != nil {
		log.Fatal(err)
	}
}

// unrollRuleLists rewrites "cel: [{…}, {…}]" as "cel: {…}, cel: {…}". The two mean
// the same, but protobuf.js, and so Node's proto loader, reads only the second.
func unrollRuleLists(path string) error {
	const rulePattern = `\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*\}`
	rule, list := regexp.MustCompile(rulePattern), regexp.MustCompile(`cel: \[\s*((?:,?\s*`+rulePattern+`)+)\s*\]`)
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	text = list.ReplaceAllFunc(text, func(found []byte) []byte {
		return rule.ReplaceAll(list.ReplaceAll(found, []byte("$1")), []byte("cel: $0"))
	})
	return os.WriteFile(path, text, 0o644)
}

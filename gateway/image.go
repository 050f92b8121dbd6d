package gateway

import (
	"context"
	"net/http"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/protobuf/proto"
)

// imageResponse is a response that goes out as its bare image, not as JSON.
type imageResponse interface{ GetImage() *httpbody.HttpBody }

func (m *marshaler) Marshal(response any) ([]byte, error) {
	if picture, ok := response.(imageResponse); ok {
		return picture.GetImage().GetData(), nil
	}
	return m.JSONPb.Marshal(response)
}

func describeImage(_ context.Context, w http.ResponseWriter, response proto.Message) error {
	if picture, ok := response.(imageResponse); ok {
		w.Header().Set("Content-Type", picture.GetImage().GetContentType())
		// An SVG is a document to a browser, and holds the caller's title.
		w.Header().Set("Content-Security-Policy", "default-src 'none'")
	}
	return nil
}

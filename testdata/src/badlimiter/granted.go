package badlimiter

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"golang.org/x/time/rate"
)

type grant struct {
	Burst int `json:"burst"`
}

// Other methods get a 204. A GET gets its data.
func call(method, url string, into **grant) error {
	req, err := http.NewRequest(method, url, nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= http.StatusBadRequest {
		return errors.New(resp.Status)
	}
	if resp.StatusCode == http.StatusNoContent {
		return nil
	}
	return json.NewDecoder(resp.Body).Decode(into)
}

func BurstThatTheServerGrants(ctx context.Context) error {
	var g *grant
	if err := call(http.MethodGet, "https://api.example.com/grant", &g); err != nil {
		return err
	}
	l := rate.NewLimiter(5, 1)
	l.SetBurst(g.Burst)
	return l.Wait(ctx)
}

// The compiler reads g after the call.
func fetchGrant() (*grant, error) {
	var g *grant
	return g, call(http.MethodGet, "https://api.example.com/grant", &g)
}

func BurstThatIsReturnedBesideItsCall(ctx context.Context) error {
	g, err := fetchGrant()
	if err != nil {
		return err
	}
	l := rate.NewLimiter(5, 1)
	l.SetBurst(g.Burst)
	return l.Wait(ctx)
}

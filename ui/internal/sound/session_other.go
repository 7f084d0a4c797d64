//go:build !ios && !js

package sound

// claimSession has nothing to ask for, other than on iOS.
func claimSession() {}

"""Builds the static site from web/, the firmware and the faceplate."""

from generate import ROOT

WEB = ROOT / "web"

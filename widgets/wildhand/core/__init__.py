"""What every package needs: errors, versioned formats, chance and units."""

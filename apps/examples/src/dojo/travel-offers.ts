export const flights = [
  { airline: "Tailwind Air", departure: "Dublin", arrival: "Lisbon", price: "$140", duration: "2h 50m" },
  { airline: "Atlantic Hop", departure: "Dublin", arrival: "Lisbon", price: "$95", duration: "5h 10m" },
];

export const hotels = [
  { name: "Tile House", location: "Alfama", price_per_night: "$120", rating: "4.6 stars" },
  { name: "River Rooms", location: "Belém", price_per_night: "$85", rating: "4.2 stars" },
];

export const experiences = [
  { name: "Tram ride", type: "activity", description: "Over the hills on tram 28", location: "Graça" },
  { name: "Fado supper", type: "restaurant", description: "Fish and live music", location: "Alfama" },
];

export default {
  invite: {
    how: "This family lives on the host's phone, so it has no link. Start a table there and invite the others: no member need type a name.",
    keepTheFile:
      "If that phone is lost or its browser is cleared, the family goes with it. Now and then, save the family's file somewhere safe.",
  },
  elsewhere: {
    where: "This family lives on the host's phone.",
    how: "When you are together, join their table. You get your own seat, and can see the family here again.",
  },
  onThisPhone: (name: string) => `Also on this phone: ${name}`,
};

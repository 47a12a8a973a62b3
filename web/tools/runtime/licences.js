export const licences = () => "";

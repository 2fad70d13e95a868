/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-X3DZ5PZS.js";import"./chunk-Y5KG6K7Z.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as explainServerError};

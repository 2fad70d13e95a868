/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-NYL6CVWW.js";import"./chunk-WN3YYJ2P.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as explainServerError};

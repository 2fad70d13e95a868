/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-BNA3KS6G.js";import"./chunk-PJJSQHYN.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};

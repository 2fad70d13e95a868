/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-SBE5FPFO.js";import"./chunk-YVIMZ3RL.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};

/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-63DQUX2R.js";import"./chunk-MHBVAZXB.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};

/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-JKIFMK6Y.js";import"./chunk-DPQAYHE4.js";import"./chunk-LYPY5IM3.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
